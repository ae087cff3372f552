"""Programs rely on the public names and signatures, so a change to one must be deliberate."""

import public_api
import pytest


@pytest.fixture(scope="module")
def api():
    return public_api.public_api()


def test_names_and_signatures_are_as_pinned(api):
    promised = set(public_api.PINNED.read_text(encoding="utf-8").splitlines())
    offered = set(public_api.pinned(api).splitlines())
    assert promised - offered == set(), "Released names must keep working."
    assert offered - promised == set(), "If these are meant to be public: python tools/public_api.py --record"


def test_the_reference_is_that_of_the_docstrings(api):
    written = public_api.REFERENCE.read_text(encoding="utf-8")
    assert written == public_api.reference(api), "Run python tools/public_api.py"
