from scenes import ADA, BO, BROWN, CY, DARK_BLUE, cash, deed, held, options, play, refuse, stage


def auction(*seats, **more):
    return play(stage(*(seats or ({}, {}, {})), dice=[(1, 2)], preset="official", **more), "roll decline")


def test_bidding_goes_round_from_the_lander_and_a_pass_is_final():
    game = auction(turn=BO)
    assert {"do": "bid", "seat": BO, "amount": 10} in game.legal_actions()
    refuse(game, "Bo's turn to bid", "bid", seat=ADA, amount=10)
    game.bid(20)
    game.fold()
    refuse(game, r"lowest bid now is \$21", "bid", amount=20)
    refuse(game, r"only \$1,500", "bid", amount=1501)
    game.bid(21)
    game.bid(22)
    assert game.waiting_for == ADA
    game.fold()
    assert (cash(game), deed(game, 3), game.waiting_for) == ([1500, 1478, 1500], (BO, 0, False), BO)


def test_the_last_to_speak_may_take_it_or_leave_it():
    assert deed(play(auction(), "fold fold fold"), 3) is None
    game = play(auction(), "fold fold")
    game.bid(10)
    assert deed(game, 3) == (CY, 0, False)


def test_the_leader_cannot_spend_its_bid():
    game = auction({"cash": 300}, {}, deeds=held(ADA, 39, mortgaged=True))
    game.bid(100)
    refuse(game, "cover the leading bid", "unmortgage", seat=ADA, square=39)


def test_a_leader_who_resigns_takes_the_bid_away():
    game = auction()
    game.bid(500)
    game.resign(seat=ADA)
    assert {"do": "bid", "seat": BO, "amount": 10} in game.legal_actions()


def scarce(*seats, level=0, **rules):
    deeds = held(ADA, BROWN, level) | held(BO, DARK_BLUE, level)
    game = stage(*seats, deeds=deeds, preset="official", **rules)
    game.build(1)
    return game


def test_a_scarce_hotel_is_auctioned_from_the_askers_price_and_then_placed():
    game = scarce(level=4, hotels=1)
    refuse(game, r"lowest bid now is \$50", "bid", amount=49)
    game.fold()
    game.bid(50)
    assert options(game) == {"build", "resign"}
    refuse(game, "must first place", "build", seat=ADA, square=1)
    game.build(37)
    assert (cash(game), deed(game, 37), deed(game, 1)) == ([1500, 1450], (BO, 5, False), (ADA, 4, False))


def test_no_auction_when_the_stock_serves_all_who_could_buy():
    assert deed(scarce(houses=2), 1) == (ADA, 1, False)
    assert deed(scarce({}, {"cash": 199}, houses=1), 1) == (ADA, 1, False)
    assert deed(scarce(houses=1, build_window="before_roll"), 1) == (ADA, 1, False)


def test_a_winner_left_with_no_site_is_refunded():
    game = scarce(houses=1)
    game.bid(60)
    game.mortgage(1, seat=ADA)
    game.fold()
    assert (cash(game), game.position()["houses_left"], "roll" in options(game)) == ([1530, 1500], 1, True)
