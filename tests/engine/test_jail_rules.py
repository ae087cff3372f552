import pytest
from scenes import ADA, BO, BROWN, HARMLESS, JAILED, cash, each, held, options, play, refuse, stage

LAST_TRY = {**JAILED, "jail_misses": 2}


def test_an_arrest_pays_no_salary_and_ends_the_rolling():
    game = play(stage({"square": 26}, dice=[(2, 2)]), "roll")
    assert (cash(game)[ADA], each(game, "square")[ADA], options(game)) == (1500, 10, {"end_turn", "resign"})


@pytest.mark.parametrize(("way_out", "left"), [("pay_fine", 1420), ("use_card", 1500)])
def test_paying_or_a_card_gives_a_normal_turn(way_out, left):
    game = stage({**JAILED, "jail_cards": 1}, dice=[(5, 5)], jail_fine=80, fees_to_parking=False)
    play(game, f"{way_out} roll")
    assert (cash(game)[ADA], each(game, "square")[ADA], "roll" in options(game)) == (left, 20, True)


@pytest.mark.parametrize("again", [True, False])
def test_a_double_frees_and_moves(again):
    game = play(stage(JAILED, dice=[(5, 5)], jail_doubles_roll_again=again), "roll")
    assert (each(game, "square")[ADA], "roll" in options(game)) == (20, again)


def test_the_freeing_double_is_the_first_of_three():
    game = play(stage(JAILED, deeds=held(ADA, 24), dice=[(5, 5), (2, 2), (1, 1)]), "roll roll roll")
    assert each(game, "in_jail")[ADA]


def test_a_miss_opens_building_but_closes_the_fine():
    game = play(stage(JAILED, deeds=held(ADA, BROWN), dice=[(1, 2)]), "roll")
    assert each(game, "jail_misses")[ADA] == 1
    assert "build" in options(game)
    refuse(game, "start of the next turn", "pay_fine")


def test_a_fine_by_choice_needs_the_cash():
    refuse(stage({**JAILED, "cash": 49}), r"The fine is \$50", "pay_fine")
    refuse(stage(JAILED), "no jail card", "use_card")
    refuse(stage(), "not in jail", "pay_fine")


def test_pay_next_turn_makes_the_fine_a_debt():
    game = stage({**LAST_TRY, "cash": 20}, deeds=held(ADA, 1), dice=[(1, 2), HARMLESS])
    play(game, "roll end_turn roll end_turn")
    refuse(game, "After three misses", "roll")
    game.pay_fine()
    assert each(game, "in_jail")[ADA]
    game.mortgage(1)
    game.pay()
    assert (cash(game)[ADA], each(game, "in_jail")[ADA], "roll" in options(game)) == (0, False, True)


def test_pay_and_move_moves_only_once_the_fine_is_paid():
    game = play(
        stage({**LAST_TRY, "cash": 20}, deeds=held(ADA, 1), dice=[HARMLESS], preset="cutthroat"), "roll"
    )
    assert each(game, "square")[ADA] == 10
    game.mortgage(1)
    assert each(play(game, "pay"), "square")[ADA] == 20


@pytest.mark.parametrize(("strict", "rent"), [(True, 0), (False, 4)])
def test_a_jailed_owner(strict, rent):
    game = play(stage({}, JAILED, deeds=held(BO, 3), dice=[(1, 2)], strict_jail=strict), "roll")
    assert cash(game) == [1500 - rent, 1500 + rent]


def test_strict_jail_stops_all_business():
    deeds = held(BO, BROWN, level=1) | held(BO, 5) | held(BO, 15, mortgaged=True)
    game = stage({}, JAILED, {}, deeds=deeds, dice=[(2, 4)], preset="official", strict_jail=True)
    assert options(game, BO) == {"resign"}
    refuse(game, "Bo is in jail", "offer", to=BO, give={"cash": 1})
    refuse(game, "Bo is in jail", "offer", seat=BO, to=ADA, give={"cash": 1})
    assert play(game, "roll decline fold").waiting_for == 2


def test_strict_jail_lets_card_payments_in():
    game = stage({}, JAILED, dice=[(3, 4)], chance=["chairman"], strict_jail=True)
    assert cash(play(game, "roll")) == [1450, 1550]


@pytest.mark.parametrize("at_once", [True, False])
def test_using_a_card_on_the_turn_of_arrest(at_once):
    game = play(stage({"square": 27, "jail_cards": 1}, dice=[(1, 2)], jail_card_at_once=at_once), "roll")
    assert options(game) == {"end_turn", "resign"} | ({"use_card"} if at_once else set())


def test_a_card_cannot_follow_a_missed_try():
    game = play(stage({**JAILED, "jail_cards": 1}, dice=[(1, 2)], jail_card_at_once=True), "roll")
    refuse(game, "start of the next turn", "use_card")
