"""Whatever the front end sends, the board answers in words and the game stays sound."""

import contextlib
import os
import tempfile

import table_scenes as scenes
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from table_desk import FrontEnd

from monopoly_widget.engine.action import NAMES
from monopoly_widget.engine.invariants import find_fault
from monopoly_widget.engine.notation import ARGUMENTS
from monopoly_widget.widgets.rules_form import rules_to_form
from monopoly_widget.widgets.table.messages import SHAPES

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "150"))
SCENES = [lambda: None, scenes.purchase, scenes.craps, scenes.auction, scenes.offer, scenes.dealing]

text = st.text(st.characters(exclude_categories=()), max_size=8)
small = st.integers(-1, 40)
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | text | small,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
    max_leaves=5,
)


def mostly(sensible):
    return st.integers(0, 9).flatmap(lambda roll: sensible if roll else junk)


def record(**fields):
    return st.fixed_dictionaries({name: mostly(values) for name, values in fields.items()})


seat = st.integers(0, 2)
side = st.fixed_dictionaries(
    {},
    optional={
        "deeds": mostly(st.lists(st.sampled_from([5, 6, 9, 21, 23]), max_size=2)),
        "cash": mostly(small),
        "free_lands": st.lists(record(on=st.sampled_from(["all", "red", 5]), uses=small), max_size=1),
    },
)
ACTION_FIELDS = {"to": seat, "give": side, "take": side, "note": text, "away": st.booleans()}
actions = st.sampled_from(NAMES).flatmap(
    lambda do: record(
        do=st.just(do), seat=seat, **{key: ACTION_FIELDS.get(key, small) for key in ARGUMENTS.get(do, [])}
    )
)
FIELDS = {
    "action": actions,
    "seats": st.lists(
        record(name=text, bot=st.sampled_from([None, "Trader"]), token=st.integers(0, 8)), max_size=3
    ),
    "rules": st.sampled_from(["online", "family"]).map(rules_to_form),
    "edition": st.sampled_from(["us", "uk"]),
    "request": st.dictionaries(text, junk, max_size=2),
    **dict.fromkeys(["confirmed", "replace"], st.booleans()),
    **dict.fromkeys(["before", "move"], st.integers(-1, 3)),
    **dict.fromkeys(["key", "name", "data"], text | st.just("e30=")),
}
requests = st.sampled_from([*SHAPES, *["act"] * len(SHAPES)]).flatmap(
    lambda kind: record(**{key: FIELDS.get(key, st.just(kind)) for key in SHAPES[kind].__annotations__})
)


@settings(
    max_examples=EXAMPLES,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=HealthCheck,
)
@given(
    st.sampled_from(SCENES),
    st.lists(st.tuples(requests, mostly(st.just("envelope"))), min_size=4, max_size=12),
)
def test_any_message_gets_a_plain_answer(scene, messages):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        front = FrontEnd(scene(), autosave=True)
        for request, content in messages:
            before, game = front.view, front.game
            if content == "envelope":
                content = {"id": "me", "version": before["version"], "request": request}
            reply = front.send(content)
            str(reply.get("error")).encode()
            if "error" in reply:
                assert "went wrong in Python" not in reply["error"]
                assert (front.view, front.game) == (before, game)
            assert front.game is None or not find_fault(front.game.state)
        front.board.close()
