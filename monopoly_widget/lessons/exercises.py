"""The kinds of exercise. Each judges an answer, and gives a hint that does not give it away."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from .numerals import SIGNIFICANT_FIGURES, read_number, same_number

_NOT_A_NUMBER = "Give one number, such as `12`, `0.125` or `1/8`."
_COMMA = "Python reads a comma as two numbers. Write `1500` with no comma, and `0.25` with a point."
_PERCENT = 'That looks like a percentage. Write it as a decimal, or in quotes with its sign: `"12.5%"`.'
_ROUGH = f"That is close. Give it as a fraction, or to {SIGNIFICANT_FIGURES} significant figures or more."


@dataclass(frozen=True)
class Number:
    """Takes a number in any equal form. `mistakes` maps each usual wrong answer to its own hint."""

    answer: Fraction | float
    hint: str
    mistakes: Mapping[Fraction | float, str] = field(default_factory=dict)
    tolerance: float = 0

    def fault(self, given: object) -> str | None:
        number = read_number(given)
        if number is None:
            return _COMMA if isinstance(given, tuple) else _NOT_A_NUMBER
        if self._near(number, self.answer):
            return None
        for mistake, hint in self.mistakes.items():
            if self._near(number, mistake):
                return hint
        if 0 < self.answer < 1 and self._near(number / 100, self.answer):
            return _PERCENT
        return _ROUGH if same_number(number, self.answer, SIGNIFICANT_FIGURES - 1) else self.hint

    def _near(self, number: Fraction, target: Fraction | float) -> bool:
        return same_number(number, target) or abs(number - Fraction(target)) <= self.tolerance


@dataclass(frozen=True)
class Choice:
    """Takes a word, in any letter case. `mistakes` maps each of the other choices to its hint."""

    answer: str
    mistakes: Mapping[str, str]

    def fault(self, given: object) -> str | None:
        word = given.strip().casefold() if isinstance(given, str) else None
        if word == self.answer.casefold():
            return None
        hints = {choice.casefold(): hint for choice, hint in self.mistakes.items()}
        choices = ", ".join(f'`"{choice}"`' for choice in sorted([self.answer, *self.mistakes]))
        return hints.get(word or "", f"Write one of these, with its quotes: {choices}.")


@dataclass(frozen=True)
class Task:
    """Takes anything, such as a function or a bot. `judge` gives a hint, or None if it is right."""

    judge: Callable[[Any], str | None]

    def fault(self, given: object) -> str | None:
        try:
            return self.judge(given)
        except Exception as error:  # The student's own code ran, and the rest of the notebook must too.
            return f"Trying your answer gave an error: `{type(error).__name__}: {error}`"


Exercise = Number | Choice | Task
