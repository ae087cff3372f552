"""Settings that every test shares."""

import pytest


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    # Playwright's event loop runs until the session ends, and would break a test that starts its own.
    items.sort(key=lambda item: item.get_closest_marker("browser") is not None)
