import pytest

import monopoly_widget as mw
from monopoly_widget.bots import Builder, BuyAll

POSITION = {
    "players": [{"name": "Ada", "square": 34, "cash": 300}, {"name": "Bo", "cash": 300}],
    "deeds": {"37": {"owner": 1, "level": 3}, "39": {"owner": 1, "level": 3}},
}


def rollouts(start, **options):
    return mw.simulate(start=start, **{"games": 20, "round_limit": 15, **options})


def test_hidden_dice_and_cards_make_no_difference():
    plain = mw.Game.from_position(POSITION, seed=1)
    stacked = mw.Game.from_position(POSITION, seed=2, dice=[(1, 1), (2, 3)], chance=["to_boardwalk"])
    result = rollouts(plain)
    assert result.games.equals(rollouts(stacked).games)
    assert result.games["turns"].nunique() > 3


def test_an_open_claim_makes_no_difference():
    game = mw.Game.from_position(POSITION, "family", dice=[(2, 3)])
    game.roll()
    assert game.state.claims
    with_claim = rollouts(game).games
    assert game.state.claims
    game.state.claims.clear()
    assert rollouts(game).games.equals(with_claim)


def test_cards_that_were_seen_keep_their_order():
    game = mw.Game.from_position(POSITION, dice=[(1, 1)], chance=["dividend"])
    game.roll()
    decks = [rollouts(game).replay(number).at(0).state.chance.order for number in range(2)]
    assert decks[0][-1] == decks[1][-1] == game.state.chance.order[-1]
    assert decks[0] != decks[1]


def test_the_game_itself_is_untouched_and_its_players_keep_their_names():
    game = mw.Game(["Ada", BuyAll()], "official", seed=1)
    saved = game.to_json()
    result = rollouts(game, games=2)
    assert game.to_json() == saved
    assert (result.players, list(result.bots.index), result.rules) == (
        ["Ada", "BuyAll"],
        ["Trader", "BuyAll"],
        game.rules,
    )


def test_rollouts_start_at_any_moment_and_count_from_there():
    game = mw.Game([Builder(), BuyAll(), mw.bots.Trader()], "official", seed=5)
    moments = 0
    while game.round < 9:
        game.step()
        if not game.state.is_quiet():
            moments += 1
            result = rollouts(game, games=1, round_limit=2)
            replay = result.replay(0)
            assert replay.at(0).position() == game.position()
            assert result.games["rounds"][0] == replay.round - game.round + 1 <= 2
    assert moments > 10


def test_a_game_that_is_over_stays_won():
    game = mw.Game(["Ada", "Bo"], seed=1)
    game.apply({"do": "resign"})
    assert rollouts(game).seats["wins"].tolist() == [0, 20]


def test_the_games_own_limit_still_holds():
    game = mw.Game([BuyAll()] * 2, mw.Rules(round_limit=5), seed=1)
    while game.round < 4:
        game.step()
    assert set(rollouts(game).games["rounds"]) == {2}


def test_rules_that_the_position_breaks_are_refused():
    with pytest.raises(ValueError, match="6 houses are built, and the stock is 4"):
        rollouts(mw.Game.from_position(POSITION), rules=mw.Rules(houses=4))


def test_the_limit_of_a_replays_run_does_not_hold():
    replay = mw.simulate([BuyAll()] * 2, games=1, round_limit=3).replay(0)
    for start in (replay, replay.at(4), mw.Game.from_json(replay.to_json())):
        assert set(rollouts(start, games=3).games["rounds"]) == {15}


def test_a_stopped_game_plays_on_from_before_the_stop():
    game = mw.Game.from_position(POSITION, dice=[(2, 3)])
    game.roll()
    game.finish()
    assert rollouts(game).games["winner"].tolist() == [1] * 20
