"""Craps for rent, riding the railroad, and claiming rent."""

import pytest
from scenes import ADA, BO, CY, HARMLESS, JAILED, RAILROADS, cash, each, held, options, play, refuse, stage


def on_boardwalk(ada=None, throws=(), deeds=None, **rules):
    """Ada has just landed on Bo's Boardwalk, which rents for $50."""
    deeds = held(BO, 39) | (deeds or {})
    return play(
        stage({"square": 36, **(ada or {})}, {}, {}, deeds=deeds, dice=[(1, 2), *throws], **rules), "roll"
    )


@pytest.mark.parametrize(
    ("throws", "paid"),
    [
        ([(3, 4)], 0),
        ([(5, 6)], 0),
        ([(1, 1)], 100),
        ([(6, 6)], 100),
        ([(1, 2), (4, 4), (2, 1)], 0),
        *[([(4, 5), loser], 100) for loser in [(1, 1), (3, 4), (5, 6), (6, 6)]],
    ],
)
def test_craps_is_double_or_nothing(throws, paid):
    game = play(on_boardwalk(throws=throws, craps="always", doubles_bonus=9), "shoot_craps")
    assert (cash(game), options(game, ADA)) == ([1500 - paid, 1500 + paid, 1500], {"end_turn", "resign"})


@pytest.mark.parametrize(("money", "allowed"), [(50, False), (49, True), (25, True), (24, False)])
def test_craps_when_short(money, allowed):
    game = on_boardwalk({"cash": money}, deeds=held(ADA, 12), craps="when_short")
    assert ("shoot_craps" in options(game)) == allowed


def test_craps_has_one_try_and_only_on_rent():
    game = play(on_boardwalk({"cash": 30}, [(1, 1)], held(ADA, 12), craps="always"), "shoot_craps")
    refuse(game, "one try", "shoot_craps")
    refuse(
        play(stage({"cash": 0}, deeds=held(ADA, RAILROADS), dice=[(1, 3)], craps="always"), "roll"),
        "for a rent",
        "shoot_craps",
    )


def test_a_ride_replaces_the_roll_and_earns_no_salary():
    game = stage({"square": 35}, deeds=held(ADA, RAILROADS), ride_hops=4, ride_fare=30)
    assert [action["hops"] for action in game.legal_actions() if action["do"] == "ride"] == [1, 2, 3, 4]
    game.ride(2)
    assert (each(game, "square")[ADA], cash(game)[ADA], game.position()["pot"]) == (15, 1440, 60)
    assert not options(game) & {"roll", "ride"}


@pytest.mark.parametrize(
    ("ada", "deeds", "hops", "reason"),
    [
        ({"square": 5}, held(ADA, (5, 25)), 2, "does not own Pennsylvania Railroad"),
        ({"square": 5}, held(ADA, 15), 1, "starts from a railroad"),
        ({"square": 5}, held(ADA, 5) | held(ADA, 15, mortgaged=True), 1, "closed"),
        ({"square": 5}, held(ADA, 15) | held(ADA, 5, mortgaged=True), 1, "closed"),
        ({"square": 5, "cash": 199}, held(ADA, RAILROADS), 2, r"fare is \$200"),
        ({"square": 5}, held(ADA, RAILROADS), 3, "at most 2"),
        ({"square": 5}, held(ADA, RAILROADS), 0, "at least 1"),
    ],
)
def test_rides_that_are_refused(ada, deeds, hops, reason):
    refuse(stage(ada, deeds=deeds, ride_hops=2), reason, "ride", hops=hops)


def test_no_ride_after_a_double():
    game = play(stage({"square": 5}, deeds=held(ADA, RAILROADS), dice=[(5, 5)], ride_hops=1), "roll")
    refuse(game, "first roll", "ride", hops=1)


def test_claims_outlast_doubles_and_are_collected_together():
    game = play(
        stage({"square": 1}, deeds=held(BO, (3, 6)), dice=[(1, 1), (1, 2)], rent_claims=True),
        "roll roll end_turn",
    )
    assert cash(game) == [1500, 1500]
    assert cash(play(game, "claim claim")) == [1490, 1510]


def test_a_claim_lapses_when_another_seat_rolls_or_rides():
    game = play(on_boardwalk(throws=[HARMLESS], rent_claims=True), "end_turn roll claim")
    assert cash(game) == [1500] * 3
    game = stage(
        {"square": 2}, {"square": 5}, deeds=held(BO, (5, 15)), dice=[(1, 2)], rent_claims=True, ride_hops=1
    )
    play(game, "roll end_turn").ride()
    assert cash(play(game, "claim")) == [1500, 1400]


def test_a_claim_is_fixed_at_the_landing():
    game = play(on_boardwalk(rent_claims=True), "end_turn")
    game.mortgage(39)
    assert cash(play(game, "claim")) == [1450, 1750, 1500]


@pytest.mark.parametrize(("start", "cards"), [(9, []), (4, ["nearest_utility"])])
def test_nothing_gives_an_open_claim_away(start, cards):
    def seen(owner):
        game = stage({"square": start}, deeds=held(owner, 12), dice=[(1, 2)], chance=cards, rent_claims=True)
        return game.roll(), game.log(), [options(game, seat) - {"mortgage"} for seat in (ADA, BO)]

    assert seen(BO) == seen(ADA)


def test_a_snitch_pays_with_no_craps():
    game = on_boardwalk(rent_claims=True, craps="always")
    game.snitch(seat=BO)
    assert cash(game) == [1500] * 3
    game.snitch(seat=CY)
    game.claim(seat=BO)
    assert cash(game) == [1500, 1550, 1450]


@pytest.mark.parametrize(("bo", "rent"), [({}, 4), (JAILED, 0)])
def test_an_absent_owner_is_paid_unless_in_strict_jail(bo, rent):
    game = stage({}, bo, deeds=held(BO, 3), dice=[(1, 2)], preset="family")
    game.set_away(seat=BO)
    assert cash(play(game, "roll")) == [1500 - rent, 1500 + rent]


def test_a_claim_can_ruin_a_seat_out_of_turn():
    game = play(on_boardwalk({"cash": 7}, rent_claims=True), "end_turn claim")
    assert game.waiting_for == ADA
    assert (cash(play(game, "bankrupt")), game.waiting_for) == ([0, 1507, 1500], BO)


def test_a_claim_that_changes_an_open_offer_withdraws_it():
    game = on_boardwalk({"cash": 0}, deeds=held(ADA, 5), rent_claims=True)
    game.offer(CY, {"deeds": [5]}, {"cash": 200})
    game.claim(seat=BO)
    game.mortgage(5)
    game.pay()
    refuse(game, "No offer is open", "accept", seat=CY)


def test_the_log_tells_of_rent_left_unclaimed_at_the_end():
    game = on_boardwalk(rent_claims=True)
    game.finish()
    assert game.log()[-2] == "Too late: Bo never asked Ada for $50 on Boardwalk."
