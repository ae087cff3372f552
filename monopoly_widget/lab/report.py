"""What the reports of a result and of a comparison say."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from ..drawing.plurals import counted
from .estimates import Estimate, spell_interval, spell_value
from .measures import heading
from .page import Block, Page

if TYPE_CHECKING:
    from ..game.rules import Rules
    from .comparison import Comparison
    from .result import Result

INTERVAL = "95% interval"


def result_report(result: Result) -> Page:
    experiment = result._experiment
    title = counted(result.played, "game") + (" from a position" if experiment.start else "")
    seating = f"{len(experiment.names)} players rotating through " if experiment.rotate else ""
    seats = seating + counted(experiment.seats, "seat")
    subtitle = f"{seats}; {_rules_in_brief(result.rules)}; seed {experiment.seed}"
    page = Page(title, subtitle, _interruption(result.played, experiment.games))
    if not result.played:
        return page
    if experiment.rotate:
        page.blocks.append(standings_block(result))
    page.blocks.append(_wins("Seat", wins_by_seat(result)))
    if len(set(experiment.labels)) < len(experiment.labels) and len(set(experiment.labels)) > 1:
        page.blocks.append(_wins("Bot, all copies", _wins_by_bot(result)))
    page.blocks.append(_length(result))
    page.notes.append("Shares are of all games played: an unfinished game is a win for no one.")
    return page


def comparison_report(comparison: Comparison) -> Page:
    baseline = comparison[comparison.baseline]
    experiment = baseline._experiment
    currency = experiment.squares.currency
    played = min(result.played for result in comparison.values())
    title = f"{len(comparison)} variants on the same {counted(played, 'seed')}"
    subtitle = "; ".join([*_in_common(comparison), f"seed {experiment.seed}"])
    page = Page(title, subtitle, _interruption(played, experiment.games))
    if not played:
        return page
    rows = []
    for question in comparison._questions():
        values = {name: spell_value(question.of(each), False, currency) for name, each in comparison.items()}
        rows.append([question.heading, str(comparison.baseline), values[comparison.baseline], "", "", ""])
        for name in comparison._others:
            change = question.between(baseline, comparison[name])
            verdict = ("higher" if change.value > 0 else "lower") if change.clear else "no clear difference"
            rows.append(["", str(name), values[name], *_figures(change, True, currency), verdict])
    page.blocks.append(
        Block(["Measure", "Variant", "Value", "Difference", INTERVAL, "Verdict"], rows, words=2)
    )
    page.notes.append("Each variant is set against the first, game by game.")
    page.notes.append("Where nothing really differs, about 1 interval in 20 still leaves out zero by luck.")
    return page


def _in_common(comparison: Comparison) -> list[str]:
    """The bots and the rules, if every variant has the same: the findings hold for those alone."""
    tables = {_copies(result._experiment.labels) for result in comparison.values()}
    rules = {_rules_in_brief(result.rules) for result in comparison.values()}
    return [shared.pop() for shared in (tables, rules) if len(shared) == 1]


def _copies(labels: tuple[str, ...]) -> str:
    return ", ".join(f"{count} × {label}" for label, count in Counter(labels).items())


def wins_by_seat(result: Result) -> dict[str, Estimate]:
    experiment = result._experiment
    wins = {}
    for seat in range(experiment.seats):
        name, label = experiment.names[seat], experiment.labels[seat]
        who = "" if experiment.rotate else f": {name}" if name.startswith(label) else f": {name} ({label})"
        wins[f"Seat {seat}{who}"] = result.estimate("wins", seat=seat)
    return wins


def wins_by_player(result: Result) -> dict[str, Estimate]:
    return {name: result.estimate("wins", player=name) for name in result.standings.index}


def median_rounds(result: Result) -> str:
    """The round by which half of all games had a winner, which the limit cannot bias."""
    rounds = result.values("rounds")[result.values("unfinished") == 0]
    rounds.sort()
    half = (result.played + 1) // 2
    return f"{rounds[half - 1]:,}" if len(rounds) >= half else f"over {result.round_limit:,}"


def _wins_by_bot(result: Result) -> dict[str, Estimate]:
    labels = result._experiment.labels
    return {
        f"{labels.count(label)} × {label}": result.estimate("wins", bot=label)
        for label in dict.fromkeys(labels)
    }


def _figures(estimate: Estimate, signed: bool = False, currency: str = "$") -> list[str]:
    return [spell_value(estimate, signed, currency), spell_interval(estimate, signed, currency)]


def _wins(title: str, wins: dict[str, Estimate]) -> Block:
    return Block([title, "Won", INTERVAL], [[who, *_figures(won)] for who, won in wins.items()])


def standings_block(result: Result) -> Block:
    ranks = result.standings["rank"]
    rows = [
        [f"{ranks[name]}. {name}", f"{won.n:,}", *_figures(won)]
        for name, won in wins_by_player(result).items()
    ]
    return Block(["Player", "Games", "Won", INTERVAL], rows)


def _length(result: Result) -> Block:
    rows = [
        [heading(each, result.round_limit), *_figures(result.estimate(each))]
        for each in ("rounds", "unfinished")
    ]
    return Block(["Length", "Value", INTERVAL], [["Median rounds", median_rounds(result), ""], *rows])


def _interruption(played: int, wanted: int) -> str:
    return f"Stopped early: {played:,} of {wanted:,} games were played." if played < wanted else ""


def _rules_in_brief(rules: Rules) -> str:
    changes = ", ".join(
        f"{name}={value!r}" for name, value in rules.differences(rules.nearest_preset).items()
    )
    return f"{rules.nearest_preset} rules" + (f" with {changes}" if changes else "")
