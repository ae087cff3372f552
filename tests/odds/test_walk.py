from fractions import Fraction

import numpy as np
import pytest

import monopoly_widget as mw

odds = mw.odds
BARE = {"go_to_jail": False, "cards": False, "three_doubles": False}


def test_dice_of_any_size():
    assert odds.dice(exact=True).tolist() == [Fraction(6 - abs(total - 7), 36) for total in range(2, 13)]
    assert odds.dice(sides=20, count=1).tolist() == [0.05] * 20
    assert odds.dice(count=3, exact=True)[10] == Fraction(27, 216)


@pytest.mark.parametrize("sides", [2, 6, 20, 100])
@pytest.mark.parametrize("per", ["roll", "turn"])
def test_with_nothing_switched_on_every_square_is_equal(sides, per):
    assert odds.landing(per=per, sides=sides, **BARE).tolist() == pytest.approx([1 / 40] * 40 + [0])


def test_each_switch_has_its_own_effect():
    square, cards, doubles = (odds.landing(**{**BARE, name: True}) for name in BARE)
    assert square[30] == 0 < square[40] and square[7] > 0.02
    assert cards[30] > 0.02 and cards[7] < 0.011
    # One roll in 1 + 6 + 36 is a turn's third, and a sixth of those are doubles.
    assert doubles[40] == pytest.approx(1 / 43 / 6)


@pytest.mark.parametrize("preset", ["online", "family", "cutthroat", "official"])
@pytest.mark.parametrize("jail", ["leave", "stay"])
def test_turns_converge_to_the_long_run(preset, jail):
    long_run = odds.landing(preset, jail, "turn")
    assert long_run.sum() == pytest.approx(1)
    assert odds.after_turns(10**6, "in jail", preset, jail).to_numpy() == pytest.approx(long_run.to_numpy())
    for per in ("roll", "turn"):
        assert odds.transition_matrix(preset, jail, per).sum(axis=1).to_numpy() == pytest.approx(1)


def test_the_first_turns():
    assert odds.after_turns(0, "Boardwalk")[39] == 1
    assert odds.after_turns(1, 40, jail="stay")["in jail"] == pytest.approx(5 / 6, abs=0.01)
    assert odds.after_turns(1, 40).tolist() == pytest.approx(odds.after_turns(1, 10).tolist())


def test_a_turn_holds_every_landing():
    by_roll, by_turn = odds.expected_rent(), odds.expected_rent(per="turn")
    assert (by_turn / by_roll).stack().dropna().to_numpy() == pytest.approx(odds.rolls_per_turn())
    assert 1 + 1 / 6 < odds.rolls_per_turn() < 1 + 1 / 6 + 1 / 36
    assert by_turn.loc["Boardwalk", "hotel"] > 2000 * odds.landing(per="turn")[39]


def test_payback_is_cost_over_added_rent():
    visits = 2 * odds.rolls_per_turn() * odds.landing()
    deeds, groups = odds.payback(opponents=2), odds.group_payback(opponents=2)
    assert deeds.loc[("Boardwalk", "alone"), "rounds"] == pytest.approx(400 / (50 * visits[39]))
    assert deeds.loc[("Boardwalk", "3 houses"), "rounds"] == pytest.approx(200 / (800 * visits[39]))
    completing = 100 * visits[39] + 35 * visits[37]
    assert deeds.loc[("Boardwalk", "whole group"), "rent per round"] == pytest.approx(completing)
    hotels = groups.loc[("dark blue", "hotel")]
    assert hotels["rounds"] == pytest.approx(2750 / (2000 * visits[39] + 1500 * visits[37]))
    assert hotels["step rounds"] == pytest.approx(400 / (300 * visits[39] + 200 * visits[37]))


def test_buying_the_railroads_one_by_one_adds_up_to_the_group():
    steps = odds.payback().loc[["Reading Railroad", "Pennsylvania Railroad", "B&O Railroad", "Short Line"]]
    whole = odds.group_payback().loc[("railroad", "whole group"), "rent per round"]
    assert steps["rent per round"].sum() / 4 == pytest.approx(whole)


def test_craps_and_jail_are_exact():
    assert odds.craps()["wins"].sum() == Fraction(4187, 9828)
    assert odds.craps().loc[3, "then wins"] == Fraction(2, 12)
    assert odds.craps_for_rent(9828)["expected"].sum() == 2 * (9828 - 4187)
    assert odds.jail_tries().tolist() == [Fraction(ways, 216) for ways in (36, 30, 25, 125)]


def test_changing_a_result_does_not_change_the_next():
    for make in (odds.landing, odds.transition_matrix, odds.expected_rent):
        first, before = make(), make().to_numpy().copy()
        first.iloc[:] = 0.0
        np.testing.assert_array_equal(make().to_numpy(), before)
