"""Against Truman Collins's figures; see data/README.md."""

import csv
from pathlib import Path

import pytest

import monopoly_widget as mw

LEVELS = {
    "single": "alone",
    "group": "whole group",
    "house1": "1 house",
    "hotel": "hotel",
    **{f"house{count}": f"{count} houses" for count in (2, 3, 4)},
    **{f"own{count}": f"{count} owned" for count in (1, 2, 3, 4)},
}


def published(name):
    with (Path(__file__).parent / "data" / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(("jail", "column"), [("leave", "short_percent"), ("stay", "long_percent")])
def test_landings_agree_to_the_last_digit(jail, column):
    rules = mw.Rules.preset("official", jail_doubles_roll_again=True)
    expected = [float(row[column]) for row in published("collins_landing.csv")]
    assert list(100 * mw.odds.landing(rules, jail)) == pytest.approx(expected, abs=1e-4)


def test_rents_agree_to_a_tenth_of_a_cent():
    rents, names, rows = mw.odds.expected_rent(), mw.odds.landing().index, published("collins_income.csv")
    ours = [rents.loc[names[int(row["index"])], LEVELS[row["level"]]] for row in rows]
    assert len(rows) == 22 * 7 + 4 * 4
    assert ours == pytest.approx([float(row["dollars_per_roll"]) for row in rows], abs=0.001)
