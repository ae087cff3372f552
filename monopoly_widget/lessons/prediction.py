"""A question that a student answers, or skips, before seeing the result."""

import math

import traitlets

from ..widgets.base import Widget
from .numerals import read_number


class Prediction(Widget):
    """Offers `choices` as buttons or, with none, asks for a number from `low` to `high`."""

    _bundle = "prediction"

    question = traitlets.Unicode().tag(sync=True)
    choices = traitlets.List(traitlets.Unicode()).tag(sync=True)
    unit = traitlets.Unicode(help='"$" goes before the number, and any other unit after it.').tag(sync=True)
    low = traitlets.Float(0).tag(sync=True)
    high = traitlets.Float(100).tag(sync=True)
    guess = traitlets.Unicode(help="The prediction in words. Empty until it is in.").tag(sync=True)
    skipped = traitlets.Bool(False).tag(sync=True)
    problem = traitlets.Unicode(help="Why the last entry was refused.").tag(sync=True)

    def __init__(self, **traits: object) -> None:
        super().__init__(**traits)
        self.on_msg(self._hear)

    @property
    def settled(self) -> bool:
        return self.skipped or bool(self.guess)

    def enter(self, text: str) -> None:
        """Lock a prediction in. The first one stands."""
        if self.settled:
            return
        if self.choices:
            self.guess = text if text in self.choices else ""
        elif self.low <= (number := self._read(text)) <= self.high:
            self.guess = self._in_words(number)
        else:
            self.problem = f"Type a number from {self._in_words(self.low)} to {self._in_words(self.high)}."

    def skip(self) -> None:
        self.skipped = not self.guess

    def _read(self, text: str) -> float:
        number = read_number(text.strip().removesuffix(self.unit))
        if number is None:
            return math.nan
        # Asked for a percentage, a student who types 1/2 means half, not half of one percent.
        return float(100 * number if self.unit == "%" and "/" in text else number)

    def _in_words(self, number: float) -> str:
        digits = f"{number:,.6g}" if abs(number) < 1e5 else f"{number:,.0f}"
        return {"$": f"${digits}", "%": f"{digits}%"}.get(self.unit, f"{digits} {self.unit}".strip())

    def _hear(self, _widget: object, message: object, _buffers: object) -> None:
        match message:
            case {"do": "predict", "text": str(text)}:
                self.enter(text)
            case {"do": "skip"}:
                self.skip()
