"""Random rules, positions and actions, and the invariants that must survive them.

Run it for a long soak of the engine: `python tests/random_play.py 20000`.
"""

import random
import sys
from collections import Counter

import monopoly_widget as mw
from monopoly_widget._fastpath import import_core, why_not_compiled
from monopoly_widget.engine.action import NAMES
from monopoly_widget.engine.board import DEEDS, GROUP_NAMES, GROUPS
from monopoly_widget.engine.notation import ARGUMENTS
from monopoly_widget.engine.rule_values import ABOUT

TABLE_TALK = {"resign", "claim", "snitch", "set_away"}
WEIGHTS = {
    "resign": 0.003,
    "snitch": 0.05,
    "set_away": 0.03,
    "claim": 0.5,
    "roll": 4,
    "end_turn": 4,
    "build": 2,
}
WEIGHTS |= {"mortgage": 0.15, "sell": 0.1, "sell_down": 0.05, "pay": 4, "buy": 2}


def random_rules(rng):
    values = {}
    for name, about in ABOUT.items():
        if about["kind"] == "switch":
            values[name] = rng.random() < 0.6
        elif about["kind"] == "choice":
            values[name] = rng.choice(list(about["choices"]))
        elif about["kind"] == "money":
            values[name] = rng.choice([0, 0, 1, 50, 101, 400])
        elif about["kind"] == "limit":
            values[name] = rng.choice([None, None, 10, 40])
        else:
            values[name] = min(about["high"], rng.choice([0, 1, 2, 5, 12, 33, 100]))
    return mw.Rules(**values)


def random_position(rng, rules):
    """Crowded and poor, so that debts, shortages and bankruptcies come soon."""
    seats = rng.choice([1, 2, 2, 3, 3, 4, 4, 5, 8])
    players = [
        {"cash": rng.choice([0, 40, 300, 1500]), "square": rng.choice([5, 15, rng.randrange(30)])}
        for _ in range(seats)
    ]
    rng.choice(players).update(square=10, in_jail=True, jail_misses=rng.randrange(3))
    rng.choice(players)["jail_cards"] = rng.randrange(3)
    deeds, houses, hotels = {}, rules.houses, rules.hotels
    for name, group in zip(GROUP_NAMES, GROUPS, strict=True):
        if rng.random() < 0.5:
            level = 0 if name in ("railroad", "utility") else rng.randrange(6)
            need = (0, len(group)) if level == 5 else (level * len(group), 0)
            if need[0] > houses or need[1] > hotels:
                level, need = 0, (0, 0)
            houses, hotels = houses - need[0], hotels - need[1]
            owner = rng.randrange(seats)
            deeds |= {square: {"owner": owner, "level": level} for square in group}
        else:
            owned = [square for square in group if rng.random() < 0.6]
            deeds |= {
                square: {"owner": rng.randrange(seats), "mortgaged": rng.random() < 0.3} for square in owned
            }
    return {"players": players, "deeds": deeds, "turn": rng.randrange(seats)}


def random_game(rng):
    rules = random_rules(rng)
    return mw.Game.from_position(random_position(rng, rules), rules, seed=rng.randrange(2**53))


def random_side(rng, state, seat):
    owned = [square for square in DEEDS if state.lots[square].owner == seat]
    land = {"on": rng.choice(["all", rng.choice(GROUP_NAMES), rng.choice(DEEDS)]), "uses": rng.randint(1, 2)}
    terms = {
        "deeds": (0.7, rng.sample(owned, min(len(owned), rng.randint(1, 2)))),
        "cash": (0.4, rng.randrange(100)),
        "jail_cards": (0.08, 1),
        "free_lands": (0.3, [land | {"when": rng.choice(["next", "chosen"])}]),
    }
    return {key: value for key, (chance, value) in terms.items() if rng.random() < chance}, owned[-3:]


def wild_action(rng, state):
    """Well formed, and most often illegal."""
    name = (
        "offer"
        if rng.random() < 0.4
        else rng.choice([name for name in NAMES if name not in ("resign", "finish")])
    )
    seat = rng.choice([state.waiting_for(), rng.randrange(len(state.seats))])
    to = rng.randrange(len(state.seats))
    values = {"square": rng.randrange(40), "level": rng.randrange(7), "amount": rng.randrange(400), "to": to}
    values |= {"hops": rng.randrange(6), "away": rng.random() < 0.3, "note": "{seat} <b>"}
    if name == "offer":
        (values["give"], mine), (values["take"], theirs) = (
            random_side(rng, state, seat),
            random_side(rng, state, to),
        )
        if rng.random() < 0.2:
            values["give"]["net_rent"], values["take"]["net_rent"] = mine, theirs
    return {"do": name, "seat": seat} | {key: values[key] for key in ARGUMENTS.get(name, [])}


def next_action(rng, state, legal_actions):
    assert {action["do"] for action in legal_actions(state.waiting_for())} - TABLE_TALK, "The game is stuck."
    if rng.random() < 0.25:
        return wild_action(rng, state)
    seat = rng.randrange(len(state.seats)) if rng.random() < 0.2 else state.waiting_for()
    legal = legal_actions(seat)
    weights = [WEIGHTS.get(action["do"], 1) for action in legal]
    # The extra choice keeps a seat whose one move is to resign from always taking it.
    return rng.choices([*legal, None], [*weights, 0.5])[0] or wild_action(rng, state)


def purses(state):
    return Counter({"pot": state.pot} | {seat.number: seat.cash for seat in state.seats})


def check_action(state, before, events, find_fault):
    for event in events:
        if event["type"] == "paid":
            assert event["amount"] > 0
            before[event["payer"]] -= event["amount"]
            before[event["payee"]] += event["amount"]
            assert event["payer"] == "bank" or before[event["payer"]] >= 0
    del before["bank"]
    assert before == purses(state)
    levels = [lot.level for lot in state.lots]
    assert sum(level for level in levels if level < 5) + state.houses_left == state.rules.houses
    assert levels.count(5) + state.hotels_left == state.rules.hotels
    assert find_fault(state) == ""


def soak(seed, tally):
    """One game in the engine alone, compiled if it can be, to its end or 1,000 actions."""
    names = ("actions", "notation", "snapshot", "invariants", "options")
    actions, notation, snapshot, invariants, options = (import_core(f"engine.{name}") for name in names)
    rng = random.Random(seed)
    game = random_game(rng)
    state = snapshot.restore(options.Options(**game.rules.to_dict()), game._record.state)
    state.recording = True

    def legal_actions(seat):
        return [notation.write_action(action) for action in actions.legal_actions(state, state.seats[seat])]

    for _ in range(1000):
        action = notation.read_action(state, next_action(rng, state, legal_actions), [], [], 0)
        if not actions.check(state, action):
            before, state.events = purses(state), []
            actions.perform(state, action)
            check_action(state, before, state.events, invariants.find_fault)
            tally["actions"] += 1
        if state.over:
            tally["ended"] += 1
            return


if __name__ == "__main__":
    counts = Counter()
    for number in range(int(sys.argv[1])):
        try:
            soak(number, counts)
        except Exception as error:
            error.add_note(f"In game {number}.")
            raise
    print(f"{sys.argv[1]} games with no fault: {dict(counts)}. Engine: {why_not_compiled() or 'compiled'}.")
