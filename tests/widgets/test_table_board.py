import asyncio
import threading

import ipywidgets
import pytest
import table_typescript
import traitlets
from table_desk import FrontEnd
from table_scenes import game_at, played, purchase

import monopoly_widget as mw
from monopoly_widget.bots import BuyAll


def test_the_typescript_types_are_those_of_python():
    written = table_typescript.TARGET.read_text(encoding="utf-8")
    assert written == table_typescript.typescript(), "Run python tests/widgets/table_typescript.py"


def test_code_and_clicks_drive_one_game():
    game = game_at(dice=[(1, 2)])
    front = FrontEnd(game)
    before = front.board._view
    game.roll()
    assert front.board._view is not before
    assert before["table"]["seats"][0]["square"] == 0
    assert front.table["seats"][0]["square"] == 3
    assert front.act("buy") == {}
    assert front.game is game
    assert game.position()["deeds"]["3"]["owner"] == 0


def test_a_double_click_acts_once():
    front = FrontEnd(game_at(dice=[(5, 5), (1, 2)]))
    version = front.view["version"]
    assert [front.act("roll", version) for _ in range(2)] == [{}, {"stale": True}]
    assert len(front.game.history) == 1


def test_bots_step_once_however_many_views_ask():
    front = FrontEnd([BuyAll(), BuyAll()], seed=1)
    version = front.view["version"]
    assert [front.ask("step", version) for _ in range(3)] == [{}, {"stale": True}, {"stale": True}]
    assert len(front.game.history) == 1


def test_a_menu_click_is_not_lost_to_a_bot_that_moved_first():
    front = FrontEnd([BuyAll(), "Ada"], seed=1)
    version = front.view["version"]
    front.ask("step")
    assert front.ask("finish", version) == {}
    assert front.game.over


def test_instant_bots_play_the_same_game_and_stop_for_a_person():
    slow, instant = (FrontEnd([BuyAll()] * 3 + ["Ada"], seed=5, speed=speed) for speed in ("slow", "instant"))
    slow.run_bots()
    instant.run_bots()
    assert instant.game.waiting_for == 3
    assert instant.game.log() == slow.game.log()
    assert instant.view["cues"] == []


def test_a_refused_action_says_why_and_changes_nothing():
    front = FrontEnd(["Ada", BuyAll()], seed=1)
    before = front.view
    assert front.act("end_turn") == {"error": "Ada must roll first."}
    assert front.act("resign", seat=1) == {"error": "BuyAll is a bot, and makes its own moves."}
    assert front.view == before


def test_an_observers_exception_is_shown_and_the_view_keeps_up():
    front = FrontEnd(purchase())
    front.board.observe(lambda _: 1 / 0, "move")
    assert "ZeroDivisionError" in front.act("buy")["error"]
    assert "24" in front.table["deeds"]


class Raises(mw.Bot):
    def buy(self, view, deed):
        return {}["budget"]


class Rambles(mw.Bot):
    def buy(self, view, deed):
        return "perhaps"


class Quits(mw.Bot):
    def buy(self, view, deed):
        raise SystemExit


@pytest.mark.parametrize(
    ("bot", "cause"), [(Raises, '{}["budget"]'), (Rambles, "perhaps"), (Quits, "SystemExit")]
)
def test_a_broken_bot_pauses_the_game_until_a_person_takes_over(bot, cause):
    front = FrontEnd(game_at(dice=[(1, 2)], bots={0: bot()}), speed="instant")
    front.run_bots()
    assert front.table["waiting"] == "broken_bot"
    assert "Ada's bot failed" in front.table["bot_error"]
    assert cause in front.table["bot_error"]
    front.ask("step")
    assert (front.table["waiting"], len(front.game.history)) == ("broken_bot", 1)
    front.ask("take_over")
    assert (front.table["bot_error"], front.labels) == (None, ["Buy for $60", "Decline"])


def test_a_bot_that_fails_out_of_turn_is_the_one_named():
    class Meddles(mw.Bot):
        def manage(self, view):
            raise KeyError("oops")

    front = FrontEnd(["Ada", mw.Bot("Calm"), Meddles()], rules="official")
    front.run_bots()
    assert front.table["bot_error"].startswith("Meddles's bot failed")


def test_undo_of_a_choice_is_immediate_but_of_a_roll_asks_and_is_logged():
    front = FrontEnd(purchase())
    front.act("buy")
    assert front.ask("undo", confirmed=False) == {}
    assert front.ask("undo", confirmed=False) == {"confirm": True}
    assert len(front.game.history) == 1
    front.ask("undo", confirmed=True)
    assert "having seen the dice" in front.table["log"][0]["lines"][0]
    assert front.table["why_no_undo"] == "No person has made a move yet."


def test_a_table_that_forbids_peeking_still_does_after_loading():
    first = FrontEnd(purchase(), allow_peeking=False)
    front = FrontEnd(mw.Game.from_json(first.game.to_json()))
    assert not front.board.allow_peeking
    assert front.ask("undo", confirmed=True) == {"error": front.table["why_no_undo"]}
    front.board.allow_peeking = True
    assert front.table["why_no_undo"] is None


def test_traits_can_be_observed_and_linked():
    front = FrontEnd(purchase())
    board, seen = front.board, []
    speed, square = ipywidgets.Dropdown(options=["slow", "normal", "fast"]), ipywidgets.IntText()
    ipywidgets.link((board, "speed"), (speed, "value"))
    board.selected_square = "boardwalk"
    ipywidgets.link((board, "selected_square"), (square, "value"))
    assert square.value == 39
    speed.value, square.value = "fast", 5
    assert (board.speed, board.selected_square) == ("fast", 5)
    board.observe(lambda change: seen.append((change.name, change.new)), ["move", "turn", "winner"])
    played(board.game, "decline", "end_turn")
    assert seen == [("move", 2), ("move", 3), ("turn", 1)]
    played(board.game, "resign", "resign")
    assert (board.turn, board.winner, seen[-1]) == (None, 0, ("winner", 0))


def test_an_observer_may_play():
    front = FrontEnd(game_at(dice=[(1, 2)]))
    game = front.game
    front.board.observe(lambda _: game.why_not({"do": "buy"}) or game.buy(), "move")
    assert front.act("roll") == {}
    assert (front.board.move, front.table["move"], front.labels) == (2, 2, ["End turn"])


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"players": "Ada"}, ValueError, "list of 1 to 8"),
        ({"players": [BuyAll]}, ValueError, "BuyAll()"),
        ({"players": purchase(), "seed": 1}, ValueError, "already has"),
        ({"rules": "famly"}, ValueError, "family"),
        ({"seed": "x"}, ValueError, "seed"),
        ({"names": "fr"}, ValueError, "us and uk"),
        ({"speed": "warp"}, traitlets.TraitError, "instant"),
        ({"sped": "fast"}, TypeError, "speed"),
        ({"autosave": 3}, TypeError, "autosave"),
        ({"selected_square": "bordwalk"}, ValueError, "Boardwalk"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, error, words):
    with pytest.raises(error, match=words):
        mw.play(**arguments)


def test_a_replaced_or_closed_board_stops_following_its_game():
    old = purchase()
    board = mw.play(old, autosave=False)
    board.game = new = game_at()
    old.buy()
    assert board.move == 0
    board.close()
    new.roll()
    assert board.move == 0


def test_reprs_are_stable_and_the_board_has_a_picture():
    assert [repr(mw.play(players)) for players in (None, ["Ada", "Bo"])] == [
        "<Board: lobby>",
        "<Board: Ada, Bo>",
    ]
    assert "Mayfair" in mw.play(names="uk")._repr_svg_()
    assert "<img" not in mw.play(["<img onerror=x>"])._repr_svg_()


def test_the_heat_map_is_of_the_games_own_rules():
    board = mw.play(["Ada"], rules="family", heat_map=True, autosave=False)
    assert board._heat["labels"] == [f"{chance:.1%}" for chance in mw.odds.landing("family")]
    board.heat_map = False
    assert board._heat is None


def test_a_click_from_another_thread_waits_for_the_running_cell():
    async def cell():
        front = FrontEnd(purchase())
        content = {
            "id": "",
            "version": front.view["version"],
            "request": {"type": "act", "action": {"do": "buy"}},
        }
        message = {"content": {"data": {"method": "custom", "content": content}}, "buffers": []}
        subshell = threading.Thread(target=front.board.comm.handle_msg, args=[message])
        subshell.start()
        subshell.join()
        during = front.board.move
        await asyncio.sleep(0)
        return during, front.board.move

    assert asyncio.run(cell()) == (1, 2)


def test_a_past_move_is_shown_without_buttons_and_can_be_branched_from():
    game = played(purchase(), "buy", "end_turn")
    front = FrontEnd(game)
    front.ask("show_move", move=1)
    past = front.view["past"]
    assert (past["move"], past["deeds"], past["prompt"]["choices"], front.table["move"]) == (1, {}, [], 3)
    assert "from 0 to 3" in front.ask("show_move", move=4)["error"]
    front.ask("branch", move=1)
    assert (front.view["past"], front.labels[0], len(game.history)) == (None, "Buy for $240", 3)
