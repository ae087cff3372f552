import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import monopoly_widget as mw
from monopoly_widget.widgets.position_editor import rollouts

LOPSIDED = {
    "players": [{"name": "Ada", "cash": 5000}, {"name": "Bo", "cash": 10}],
    "deeds": {str(square): {"owner": 0, "level": 5} for square in (6, 8, 9, 16, 18, 19, 21, 23, 24)},
}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


class Page:
    """Does to an editor what its front end does."""

    def __init__(self, editor):
        self.form = editor.children[0]

    def __getitem__(self, trait):
        return self.form.get_state(trait)[trait]

    def draft(self, **position):
        draft = copy.deepcopy(self["_draft"])
        return draft | {"edit": draft["edit"] + 1, "position": draft["position"] | position}

    def edit(self, **position):
        self.form.set_state({"_draft": self.draft(**position)})

    def send(self, message):
        self.form._handle_custom_msg(message, [])

    def press(self, button):
        self.send({"do": button, "draft": self["_draft"]})

    def advance(self):
        self.send({"do": "advance", "slice": self["_chances"]["slice"]})


def test_an_impossible_draft_gets_the_engines_message_and_is_kept():
    editor = mw.PositionEditor()
    page = Page(editor)
    uneven = {"37": {"owner": 0, "level": 3}, "39": {"owner": 0}}
    page.edit(deeds=uneven)
    with pytest.raises(ValueError, match="cannot occur") as refusal:
        mw.Game.from_position(page["_draft"]["position"])
    assert editor.problem == page["_verdict"]["problem"] == str(refusal.value)
    assert editor.position is None
    page.press("play")
    assert editor.game is None

    page.edit(deeds=uneven | {"39": {"owner": 0, "level": 2}})
    assert (editor.problem, editor.position["houses_left"]) == (None, 27)
    assert page["_verdict"]["stock"] == "The bank has 27 houses and 12 hotels left."


def test_python_sets_the_position_and_the_rules():
    editor = mw.PositionEditor()
    page = Page(editor)
    editor.position = LOPSIDED
    assert page["_draft"]["position"]["players"][1]["cash"] == 10
    editor.rules = mw.Rules.preset("official", hotels=8)
    assert "hotels" in editor.problem
    editor.rules = "family"
    assert (editor.problem, editor.rules) == (None, mw.Rules.preset("family"))
    assert editor.position["deeds"]["24"]["level"] == 5


@pytest.mark.parametrize(
    ("trait", "value"), [("position", None), ("position", {}), ("rules", "ours"), ("rules", None)]
)
def test_a_bad_assignment_changes_nothing(trait, value):
    editor = mw.PositionEditor(LOPSIDED)
    before = editor.position, editor.rules, Page(editor)["_draft"]
    with pytest.raises(ValueError, match=r"position|preset"):
        setattr(editor, trait, value)
    assert (editor.position, editor.rules, Page(editor)["_draft"]) == before


def test_it_starts_from_a_game_with_its_rules_and_names():
    game = mw.Game.from_position(LOPSIDED, "official", names="uk")
    editor = mw.PositionEditor(game)
    assert (editor.position, editor.rules) == (game.position(), game.rules)
    assert Page(editor)["_board"]["currency"] == "£"


def test_play_on_opens_the_latest_draft_once(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    editor = mw.PositionEditor(LOPSIDED, "cutthroat")
    page = Page(editor)
    overtaking = {"do": "play", "draft": page.draft(turn=1) | {"bots": [0]}}
    page.send(overtaking)
    game = editor.game
    page.send(overtaking)
    assert editor.children[1].game is editor.game is game
    assert (game.waiting_for, game.rules) == (1, mw.Rules.preset("cutthroat"))
    assert [type(bot) for bot in game.bots] == [mw.bots.Trader, type(None)]

    game.roll()
    page.send({"do": "back"})
    assert len(editor.children) == 1
    assert editor.position["players"][1]["square"] == 0
    assert editor.game is game


def test_who_wins_runs_to_its_end_and_favours_the_hotels(monkeypatch):
    monkeypatch.setattr(rollouts, "GAMES", 60)
    monkeypatch.setattr(rollouts, "GAMES_UNCOMPILED", 60)
    page = Page(mw.PositionEditor(LOPSIDED))
    page.press("chances")
    while page["_chances"]["running"]:
        page.advance()
    ada, bo = page["_chances"]["seats"]
    assert ada["low"] > 0.8 > 0.2 > bo["high"]
    assert ada["low"] < ada["value"] <= ada["high"]
    assert "60 games" in page["_chances"]["note"]


def test_two_views_share_each_slice_and_an_edit_cancels_the_run():
    page = Page(mw.PositionEditor())
    page.press("chances")
    for _ in range(2):
        page.send({"do": "advance", "slice": 0})
    assert page["_chances"]["slice"] == 1
    page.send({"do": "stop"})
    page.advance()
    assert (page["_chances"]["slice"], page["_chances"]["running"]) == (1, False)
    page.edit(turn=1)
    page.send({"do": "advance", "slice": 1})
    assert page["_chances"] is None


def test_one_player_is_told_why_no_one_wins():
    page = Page(mw.PositionEditor({"players": [{}]}))
    page.press("chances")
    assert "Add a player" in page["_error"]


def test_a_fault_in_a_slice_shows_on_the_page(monkeypatch):
    monkeypatch.setattr(rollouts.Rollouts, "advance", lambda _self: 1 / 0)
    page = Page(mw.PositionEditor())
    page.press("chances")
    page.advance()
    assert (page["_error"], page["_chances"]) == ("ZeroDivisionError: division by zero", None)


def test_nonsense_from_the_page_is_answered_in_words():
    editor = mw.PositionEditor()
    page = Page(editor)
    good = page["_draft"]

    @settings(max_examples=150, deadline=None, derandomize=True, database=None)
    @given(st.sampled_from(["position", "rules", "bots", "edit"]), JSON)
    def check(key, nonsense):
        page.send({"do": "chances", "draft": good | {key: nonsense}})
        assert page["_error"] is None
        assert (editor.position is None) == (editor.problem is not None)
        page.send(nonsense)
        assert "does not know" in page["_error"]
        page.form.set_state({"_error": None})

    check()
