"""Numbers as students write them, and when two of them are the same answer."""

import math
import re
from decimal import Decimal
from fractions import Fraction
from numbers import Real

SIGNIFICANT_FIGURES = 3
_LONGEST = 40
_LARGEST = 10**15
_DECIMAL = r"(?:\d+\.?\d*|\.\d+)"
_WRITTEN = re.compile(rf"([+-]?{_DECIMAL})(?:/({_DECIMAL}))?(%?)", re.ASCII)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")


def read_number(given: object) -> Fraction | None:
    """The number that was meant, or None if it is not one.

    >>> [str(read_number(form)) for form in (0.25, "1/4", "25%", "0,25", "$1,500", "seven")]
    ['1/4', '1/4', '1/4', '1/4', '1500', 'None']
    """
    if isinstance(given, str):
        number = _read_text(given)
    elif isinstance(given, bool) or not isinstance(given, Real | Decimal):
        return None
    else:
        try:
            # By way of its digits, so that 0.1 is one tenth and not the float beside it.
            number = Fraction(str(given))
        except ValueError:
            return None
    return number if number is not None and abs(number) < _LARGEST else None


def _read_text(text: str) -> Fraction | None:
    if len(text) > _LONGEST:
        return None
    text = re.sub(r"[$£€]|\s*(?=[/%])|(?<=/)\s+", "", text).strip().replace("−", "-")
    text = text.replace(",", "" if _THOUSANDS.fullmatch(text) else ".")
    found = _WRITTEN.fullmatch(text)
    if found is None or not (denominator := Fraction(found[2] or 1)):
        return None
    return Fraction(found[1]) / denominator / (100 if found[3] else 1)


def same_number(given: Fraction, exact: Fraction | float, figures: int = SIGNIFICANT_FIGURES) -> bool:
    """Whether `given` is `exact`, perhaps rounded or cut off after `figures` significant figures or more.

    >>> [same_number(Fraction(digits), Fraction(1, 6)) for digits in ("0.1667", "0.166", "0.17", "0.1668")]
    [True, True, False, False]
    """
    if math.isclose(given, exact, rel_tol=1e-9, abs_tol=1e-12):
        return True
    if exact == 0:
        return False
    fewest = max(0, figures - 1 - math.floor(math.log10(abs(float(exact)))))
    scales = (10**places for places in range(fewest, fewest + 10))
    half = Fraction(1 if exact > 0 else -1, 2)
    return any(
        given * scale in (math.trunc(Fraction(exact) * scale), math.trunc(Fraction(exact) * scale + half))
        for scale in scales
    )
