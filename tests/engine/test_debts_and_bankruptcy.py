import pytest
from scenes import ADA, BO, BROWN, CY, DARK_BLUE, cash, deed, each, held, options, play, refuse, stage


def ruined(*others, **rules):
    """Ada owes Bo $2,000, and can raise 70 + 100 + 60."""
    deeds = held(ADA, BROWN, level=2) | held(ADA, 5, mortgaged=True) | held(BO, DARK_BLUE, level=5)
    ada = {"cash": 70, "square": 36, "jail_cards": 1}
    return play(stage(ada, *(others or ({}, {})), deeds=deeds, dice=[(1, 2)], **rules), "roll")


def test_a_debtor_who_can_pay_must_and_survives_on_nothing():
    game = play(stage({"cash": 0}, deeds=held(ADA, 39), dice=[(1, 3)]), "roll")
    refuse(game, "so must pay", "bankrupt")
    refuse(game, "sell or mortgage first", "pay")
    game.mortgage(39)
    refuse(game, "settle a debt", "unmortgage", square=39)
    assert (cash(play(game, "pay"))[ADA], game.over) == (0, False)


def test_a_hopeless_debt_leaves_only_ways_out():
    game = ruined()
    assert options(game) == {"bankrupt", "resign"}
    refuse(game, r"can raise only \$230 of the \$2,000", "sell", square=1)
    assert options(ruined(rent_claims=False, craps="always")) == {"bankrupt", "resign"}


@pytest.mark.parametrize(
    ("mode", "gain", "brown", "railroad", "cards"),
    [
        ("liquidate", 230, None, None, 0),
        ("bank_pays", 2000, None, None, 0),
        ("takeover", 70, (BO, 2, False), (BO, 0, True), 1),
        ("to_creditor", 170, (BO, 0, False), (BO, 0, True), 1),
    ],
)
def test_what_a_creditor_gets(mode, gain, brown, railroad, cards):
    game = play(ruined(bankruptcy=mode), "bankrupt")
    assert (cash(game), deed(game, 1), deed(game, 5)) == ([0, 1500 + gain, 1500], brown, railroad)
    assert (each(game, "jail_cards"), game.waiting_for) == ([0, cards, 0], BO)


def test_resigning_gives_the_creditor_nothing():
    game = play(ruined(bankruptcy="takeover"), "resign")
    assert (cash(game), deed(game, 1), game.position()["houses_left"]) == ([0, 1500, 1500], None, 32)


def test_the_last_seat_wins_and_owes_no_fee():
    game = play(ruined({"cash": 0}, preset="official"), "bankrupt")
    assert (game.winner, cash(game)) == (BO, [0, 170])
    refuse(game, "The game is over", "roll")


def test_a_transfer_fee_can_ruin_the_heir_in_turn():
    deeds = held(ADA, DARK_BLUE, mortgaged=True) | held(BO, 1, mortgaged=True)
    game = stage(
        {"cash": 0},
        {"cash": 0, "square": 14},
        {"cash": 10},
        deeds=deeds,
        turn=BO,
        dice=[(1, 2)],
        chest=["birthday"],
        preset="official",
    )
    assert play(game, "roll bankrupt bankrupt").winner == CY


@pytest.mark.parametrize("mode", ["liquidate", "bank_pays", "takeover", "to_creditor"])
def test_the_pot_gets_only_what_could_be_raised(mode):
    game = play(
        stage({"cash": 9}, {}, {}, deeds=held(ADA, 1), dice=[(1, 3)], bankruptcy=mode), "roll bankrupt"
    )
    assert (game.position()["pot"], deed(game, 1)) == (39, None)


@pytest.mark.parametrize(("mode", "shares"), [("takeover", [32, 32, 31]), ("bank_pays", [50, 50, 50])])
def test_owing_every_player(mode, shares):
    game = stage(
        {"cash": 65}, {}, {}, {}, deeds=held(ADA, 1), dice=[(3, 4)], chance=["chairman"], bankruptcy=mode
    )
    assert cash(play(game, "roll bankrupt")) == [0] + [1500 + share for share in shares]
    assert deed(game, 1) is None


def test_a_debt_to_everyone_shrinks_when_one_resigns():
    game = play(stage({"cash": 60}, {}, {}, dice=[(3, 4)], chance=["chairman"]), "roll")
    game.resign(seat=CY)
    assert cash(play(game, "pay")) == [10, 1550, 0]


def test_a_debt_dies_with_its_creditor():
    game = ruined()
    game.resign(seat=BO)
    assert (cash(game)[ADA], "end_turn" in options(game)) == (70, True)


def test_returned_deeds_are_auctioned_before_the_next_turn():
    deeds = held(ADA, BROWN, mortgaged=True)
    game = play(stage({"cash": 0}, {}, {}, deeds=deeds, dice=[(1, 3)], preset="official"), "roll bankrupt")
    game.bid(10)
    play(game, "fold fold fold")
    assert (deed(game, 1), deed(game, 3), game.position()["turn"]) == ((BO, 0, False), None, BO)


def test_free_lands_pass_by_takeover_alone():
    def holders(mode):
        game = stage({"cash": 0}, {}, {}, deeds=held(BO, 3), dice=[(1, 2)], promises=True, bankruptcy=mode)
        game.offer(CY, {"free_lands": [{"on": "all"}]}, {"free_lands": [{"on": "all"}]})
        return [(land.grantor, land.holder) for land in play(game, "accept roll bankrupt").state.free_lands]

    assert (holders("takeover"), holders("to_creditor")) == ([(CY, BO)], [])


@pytest.mark.parametrize(("broke", "after"), [(BO, [7, 0, 1490]), (CY, [7, 1490, 0])])
def test_a_birthday_is_paid_before_the_transfer_fee_that_it_brings(broke, after):
    seats = [{"cash": 0, "square": 14}, {}, {}]
    seats[broke] = {"cash": 0}
    deeds = held(broke, 1, mortgaged=True)
    game = stage(*seats, deeds=deeds, dice=[(1, 2)], chest=["birthday"], preset="official")
    assert cash(play(game, "roll bankrupt")) == after
    assert "end_turn" in options(game)
