import pytest
from scenes import ADA, BO, HARMLESS, JAILED, cash, each, held, options, play, refuse, stage

import monopoly_widget as mw


@pytest.mark.parametrize(("start", "throw", "end"), [(39, (5, 6), 10), (37, (1, 2), 0)])
def test_passing_or_reaching_go_pays_one_salary(start, throw, end):
    game = play(stage({"square": start}, dice=[throw], salary=175), "roll")
    assert (each(game, "square")[ADA], cash(game)) == (end, [1675, 1500])


def test_a_turn_is_one_roll_and_then_an_end():
    game = stage(dice=[HARMLESS])
    refuse(game, "Ada must roll first", "end_turn")
    refuse(game, "It is Ada's turn", "roll", seat=BO)
    game.roll()
    refuse(game, "no roll left", "roll")
    assert play(game, "end_turn").waiting_for == BO


def test_a_double_must_be_rolled_again_and_the_third_jails():
    game = play(stage(dice=[(5, 5), (5, 5), (6, 6)]), "roll")
    refuse(game, "must roll again", "end_turn")
    play(game, "roll roll")
    assert (each(game, "square"), each(game, "in_jail")) == ([10, 0], [True, False])
    assert "roll" not in options(game)


def test_doubles_are_counted_afresh_each_turn():
    game = stage(dice=[(5, 5), (5, 5), (4, 6), HARMLESS, (5, 5)], jail_fine=0)
    play(game, "roll roll roll end_turn roll end_turn pay_fine roll")
    assert each(game, "square") == [20, 10]


@pytest.mark.parametrize(("start", "tax"), [(1, 200), (35, 100)])
@pytest.mark.parametrize("to_pot", [True, False])
def test_taxes(start, tax, to_pot):
    game = play(stage({"square": start}, dice=[(1, 2)], fees_to_parking=to_pot), "roll")
    assert (cash(game)[ADA], game.position()["pot"]) == (1500 - tax, tax * to_pot)


@pytest.mark.parametrize("refill", [0, 500])
def test_free_parking_pays_the_pot_and_the_bank_refills_it(refill):
    game = play(stage({"square": 10}, dice=[HARMLESS], parking_seed=70, parking_refill=refill), "roll")
    assert (cash(game)[ADA], game.position()["pot"]) == (1570, refill)


def test_purchases_buildings_and_interest_never_feed_the_pot():
    game = stage(deeds=held(ADA, (1, 3)) | held(ADA, 39, mortgaged=True), dice=[(2, 3)])
    play(game, "roll buy").build(1)
    game.unmortgage(39)
    assert (cash(game)[ADA], game.position()["pot"]) == (1500 - 200 - 50 - 220, 0)


def test_the_go_bonus_is_for_landing_by_dice_alone():
    assert cash(play(stage({"square": 37}, dice=[(1, 2)], go_bonus=200), "roll"))[ADA] == 1900
    assert cash(play(stage({"square": 39}, dice=[(5, 6)], go_bonus=200), "roll"))[ADA] == 1700
    assert cash(play(stage(dice=[(3, 4)], chance=["to_go"], go_bonus=200), "roll"))[ADA] == 1700


@pytest.mark.parametrize(("start", "throw", "gain"), [(8, (1, 1), 57), (8, (6, 6), -50), (0, (5, 5), 50)])
def test_dice_money_stacks(start, throw, gain):
    money = {"doubles_bonus": 50, "snake_eyes_bonus": 7, "box_cars_fine": 100, "fees_to_parking": False}
    assert cash(play(stage({"square": start}, dice=[throw], **money), "roll"))[ADA] == 1500 + gain


def test_the_box_cars_fine_is_settled_before_moving():
    game = stage({"cash": 0, "square": 8}, deeds=held(ADA, 39), dice=[(6, 6)], box_cars_fine=100)
    game.roll()
    assert each(game, "square")[ADA] == 8
    game.mortgage(39)
    game.pay()
    assert (each(game, "square")[ADA], cash(game)[ADA]) == (20, 200)
    assert "roll" in options(game)


def test_dice_money_applies_in_jail_but_not_to_a_utility_throw():
    assert cash(play(stage(JAILED, dice=[(5, 5)], doubles_bonus=50), "roll"))[ADA] == 1550
    game = stage(deeds=held(BO, 12), dice=[(3, 4), (2, 2)], chance=["nearest_utility"], doubles_bonus=50)
    assert cash(play(game, "roll")) == [1460, 1540]
    assert "roll" not in options(game)


def test_the_round_limit_ends_the_game_with_no_winner():
    game = stage({}, {"cash": 1501}, dice=[HARMLESS] * 4, round_limit=2)
    assert not play(game, "roll end_turn roll end_turn roll end_turn roll").over
    game.end_turn()
    assert (game.over, game.winner, game.round, game.ranking()) == (True, None, 2, [BO, ADA])
    assert game.legal_actions() == []


def test_one_seat_alone_plays_on_and_never_wins():
    game = play(mw.Game.from_position({"players": [{}]}, dice=[HARMLESS]), "roll end_turn")
    assert (game.over, game.round) == (False, 2)
    game.resign()
    assert (game.over, game.winner) == (True, None)
