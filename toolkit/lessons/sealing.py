"""Seals a question's key, so that a student's notebook can check an answer without holding it.

The right answer opens the seal. That stops a glance at the code; it does not stop a student from trying every option.
"""

import base64
import hashlib
import json
import math
from collections.abc import Sequence
from fractions import Fraction
from numbers import Real

Answer = str | float | Sequence[str]
_PROOF = b"right:"


def seal(question: str, answer: Answer, why: str) -> str:
    return base64.b64encode(_mask(question, _comparable(answer), _PROOF + why.encode())).decode()


def unseal(question: str, answer: Answer, key: str) -> str | None:
    """The explanation if the answer is right, and otherwise None."""
    # The first release sealed a number with all its digits.
    forms = [_comparable(answer), answer] if isinstance(answer, float) else [_comparable(answer)]
    for form in forms:
        opened = _mask(question, form, base64.b64decode(key))
        if opened.startswith(_PROOF):
            return opened.removeprefix(_PROOF).decode(errors="replace")
    return None


def band_start(right: float, tolerance: float) -> float:
    """Numbers fall into bands that are twice the tolerance wide, and this is where the one above zero starts.

    One band holds just the numbers that are close enough, so that band can be sealed in place of the answer.
    """
    return float((_exact(right) - _exact(tolerance)) % (2 * _exact(tolerance)))


def bands(given: float, tolerance: float, start: float) -> list[str]:
    """The band that a number is in, or both of them if it is on an edge."""
    position = (_exact(given) - _exact(start)) / (2 * _exact(tolerance))
    return [f"band {band}" for band in sorted({math.floor(position), math.ceil(position) - 1})]


def _exact(number: float) -> Fraction:
    return Fraction(repr(rounded(number)))


def rounded(number: float) -> float:
    """Without the error of binary arithmetic, so that a key of 0.1 + 0.2 is 0.3. Zero has no sign."""
    number = float(number)
    return float(int(number)) if number.is_integer() else float(f"{number:.15g}")


def _comparable(answer: Answer) -> Answer:
    if isinstance(answer, str):
        return answer
    if isinstance(answer, Real | int | float):
        return rounded(answer)
    return sorted(answer)


def _mask(question: str, answer: Answer, data: bytes) -> bytes:
    stream = hashlib.shake_256(json.dumps([question, answer]).encode()).digest(len(data))
    return bytes(a ^ b for a, b in zip(data, stream, strict=True))
