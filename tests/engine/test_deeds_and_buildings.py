import pytest
from scenes import (
    ADA,
    BO,
    BROWN,
    DARK_BLUE,
    HARMLESS,
    LIGHT_BLUE,
    RAILROADS,
    UTILITIES,
    cash,
    deed,
    held,
    options,
    play,
    refuse,
    stage,
)


def rent_paid(square, deeds, **rules):
    game = play(stage({"square": square - 3}, deeds=deeds, dice=[(1, 2)], **rules), "roll")
    assert sum(cash(game)) == 3000
    return cash(game)[BO] - 1500


@pytest.mark.parametrize(("level", "rent"), list(enumerate([16, 40, 100, 300, 450, 600])))
def test_street_rent_by_level(level, rent):
    assert rent_paid(9, held(BO, LIGHT_BLUE, level)) == rent


def test_double_rent_needs_the_whole_group():
    assert rent_paid(9, held(BO, (8, 9))) == 8
    assert rent_paid(9, held(BO, 9) | held(BO, (6, 8), level=1)) == 16


@pytest.mark.parametrize(("voids", "rent"), [(True, 8), (False, 16)])
def test_a_mortgaged_sibling(voids, rent):
    deeds = held(BO, (8, 9)) | held(BO, 6, mortgaged=True)
    assert rent_paid(9, deeds, mortgage_voids_double_rent=voids) == rent


@pytest.mark.parametrize(("owned", "rent"), [(1, 25), (2, 50), (3, 100), (4, 200)])
def test_railroads_count_mortgaged_ones(owned, rent):
    assert rent_paid(5, held(BO, RAILROADS[1:owned], mortgaged=True) | held(BO, 5)) == rent


def test_utilities_multiply_the_roll():
    assert (rent_paid(12, held(BO, 12)), rent_paid(12, held(BO, UTILITIES))) == (12, 30)


def test_no_rent_on_a_mortgaged_deed_or_ones_own():
    assert rent_paid(9, held(BO, 9, mortgaged=True)) == rent_paid(9, held(ADA, 9)) == 0


def test_a_purchase_waits_while_cash_is_raised():
    game = play(stage({"cash": 170}, deeds=held(ADA, 1), dice=[(2, 3)]), "roll")
    refuse(game, r"Reading Railroad costs \$200 and Ada has \$170", "buy")
    refuse(game, "must first buy or decline Reading Railroad", "end_turn")
    refuse(game, "Ada's to buy", "buy", seat=BO)
    game.mortgage(1)
    assert (cash(play(game, "buy"))[ADA], deed(game, 5)) == (0, (ADA, 0, False))


@pytest.mark.parametrize(
    ("square", "percent", "cost"), [(12, 10, 83), (37, 10, 193), (39, 10, 220), (1, 1, 31), (1, 0, 30)]
)
def test_interest_rounds_up(square, percent, cost):
    game = stage(deeds=held(ADA, square, mortgaged=True), mortgage_interest_percent=percent)
    game.unmortgage(square)
    assert cash(game)[ADA] == 1500 - cost


def test_what_cannot_be_mortgaged_or_lifted():
    deeds = held(ADA, 1, level=1) | held(ADA, 3) | held(ADA, 39, mortgaged=True) | held(BO, 5)
    game = stage({"cash": 219}, deeds=deeds)
    refuse(game, "Sell every building in the brown group", "mortgage", square=3)
    refuse(game, "already mortgaged", "mortgage", square=39)
    refuse(game, "does not own", "mortgage", square=5)
    refuse(game, "It is Ada's turn", "mortgage", square=5, seat=BO)
    refuse(game, r"costs \$220, and Ada has \$219", "unmortgage", square=39)
    refuse(game, "not mortgaged", "unmortgage", square=3)


def test_building_needs_a_whole_unmortgaged_group_and_the_cash():
    deeds = held(ADA, (1, 6, 8, 37, 39, *RAILROADS)) | held(ADA, 9, mortgaged=True)
    game = stage({"cash": 199}, deeds=deeds, build_window="before_roll")
    refuse(game, "whole brown group", "build", square=1)
    refuse(game, "Lift every mortgage in the light blue group", "build", square=6)
    refuse(game, "Only streets", "build", square=5)
    refuse(game, r"costs \$200", "build", square=39)


def test_building_and_selling_stay_even_up_to_hotels_and_back():
    game = stage(deeds=held(ADA, BROWN), build_window="before_roll")
    for _ in range(5):
        game.build(1)
        refuse(game, "evenly|already has a hotel", "build", square=1)
        game.build(3)
    assert (game.position()["houses_left"], game.position()["hotels_left"], cash(game)[ADA]) == (32, 10, 1000)
    for _ in range(5):
        game.sell(3)
        refuse(game, "evenly|no building", "sell", square=3)
        game.sell(1)
    assert (game.position()["houses_left"], game.position()["hotels_left"], cash(game)[ADA]) == (32, 12, 1250)


@pytest.mark.parametrize(
    ("level", "stock", "piece"), [(1, {"houses": 2}, "houses"), (4, {"hotels": 0}, "hotels")]
)
def test_the_stock_runs_out(level, stock, piece):
    game = stage(deeds=held(ADA, BROWN, level), build_window="before_roll", **stock)
    refuse(game, f"no {piece} left", "build", square=1)


def test_a_shortage_forces_hotels_further_down():
    game = stage(deeds=held(ADA, 6, level=4) | held(ADA, (8, 9), level=5), houses=7)
    refuse(game, "sell the whole group down", "sell", square=9)
    refuse(game, "too few houses", "sell_down", square=9, level=3)
    refuse(game, "below what", "sell_down", square=9, level=5)
    game.sell_down(9, 2)
    assert (cash(game)[ADA], game.position()["houses_left"]) == (1500 + 8 * 25, 1)


@pytest.mark.parametrize(("percent", "each"), [(0, 0), (33, 16), (100, 50)])
def test_resale_rounds_down_for_each_building(percent, each):
    game = stage(deeds=held(ADA, BROWN, level=5), resale_percent=percent)
    game.sell_down(1, 0)
    assert cash(game)[ADA] == 1500 + 10 * each


@pytest.mark.parametrize(
    ("window", "before", "after", "out_of_turn"),
    [("after_move", False, True, False), ("before_roll", True, False, False), ("any_time", True, True, True)],
)
def test_build_windows_do_not_reopen_on_a_double(window, before, after, out_of_turn):
    game = stage(deeds=held(ADA, BROWN) | held(BO, DARK_BLUE), dice=[(5, 5)], build_window=window)
    assert ("build" in options(game), "build" in options(game, BO)) == (before, out_of_turn)
    assert ("build" in options(play(game, "roll"))) == after


def test_no_one_builds_while_something_waits():
    game = play(stage(deeds=held(BO, DARK_BLUE), dice=[(2, 3)], build_window="any_time"), "roll")
    assert options(game, BO) == {"resign"}


@pytest.mark.parametrize(
    ("limit", "bought"), [("per_turn", 1), ("per_group", 2), ("per_street", 5), ("none", 25)]
)
def test_build_limits_last_one_turn(limit, bought):
    def build_all():
        built = 0
        while sites := [action for action in game.legal_actions() if action["do"] == "build"]:
            game.apply(sites[0])
            built += 1
        return built

    deeds = held(ADA, BROWN + LIGHT_BLUE)
    game = stage(deeds=deeds, dice=[HARMLESS] * 2, build_window="before_roll", build_limit=limit)
    assert build_all() == bought
    play(game, "roll end_turn roll end_turn")
    assert build_all() == min(bought, 25 - bought)


def test_no_buying_back_until_the_next_turn():
    game = stage(deeds=held(ADA, BROWN + DARK_BLUE, level=1), dice=[HARMLESS] * 2, preset="family")
    game.sell(1)
    refuse(game, "sold a building", "build", square=39)
    play(game, "roll end_turn roll end_turn").build(39)
    assert deed(game, 39) == (ADA, 2, False)
