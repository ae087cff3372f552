"""How often each bot wins against three of another, on seeds that no bot was tuned on."""

import monopoly_widget as mw
from monopoly_widget.bots import Bot, Builder, BuyAll, Expert, Trader
from monopoly_widget.engine.presets import PRESETS

GAMES = 10_000
SEED = 1


def play(bot: Bot, rival: Bot, rules: str) -> mw.lab.Result:
    return mw.tournament([bot, rival, rival, rival], GAMES, rules=rules, seed=SEED, workers=2, progress=False)


def main() -> None:
    tables: list[tuple[Bot, Bot, str]] = [(Expert(), Trader(), preset) for preset in PRESETS]
    pairs = [(Expert(), BuyAll()), (Trader(), Builder()), (Trader(), BuyAll()), (Builder(), BuyAll())]
    tables += [(bot, rival, "online") for bot, rival in pairs]
    tables += [(Trader(), Trader(), "official"), (BuyAll(), BuyAll(), "online")]
    print("| one | against three | rules | wins, with 95% interval | unfinished |\n|---|---|---|--:|--:|")
    for bot, rival, rules in tables:
        result = play(bot, rival, rules)
        wins, unfinished = result.estimate("wins", player=0), result.estimate("unfinished").value
        print(f"| {bot.name} | {rival.name} | {rules} | {wins} | {unfinished:.2%} |", flush=True)


if __name__ == "__main__":
    main()
