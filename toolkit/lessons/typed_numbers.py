"""Reads a number as a person types it, with or without its unit."""

import math
import re
import unicodedata
from collections.abc import Collection

from toolkit.engine import ToolkitError
from toolkit.text import all_of, brief, tr, tr_later

PLAIN_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)
IN_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}((,\d{3})+|( \d{3})+)(\.\d*)?")
AMONG_WORDS = re.compile(r"(?P<before>[^\d.+-]*)[-+]?\.?\d(?:[\d,.]*\d)?(?P<after>\D.*)?")
# Much of Latin America writes fifteen hundred as 1.500.
# Only a final zero gets a question, since a decimal such as 3.142 has no other way to be typed.
DECIMAL_OR_THOUSANDS = re.compile(r"\s*(?P<digits>[-+]?[1-9]\d{0,2}\.\d\d0)\D*")
NUMBER_AND_WORDS = re.compile(
    r"(?P<number>\W*\d[\d.,\s]*(e[-+]?\d+\s*)?)(?P<words>[^\d\s.,].*?)\s*", re.IGNORECASE
)
# Anything shorter may be a symbol, and "ms" is not the plural of "m".
SHORTEST_WORD = 4
IN_FULL = {
    "%": tr_later("percent"),
    "mm": tr_later("millimeters"),
    "cm": tr_later("centimeters"),
    "m": tr_later("meters"),
    "km": tr_later("kilometers"),
    "g": tr_later("grams"),
    "kg": tr_later("kilograms"),
}


def read_number(typed: str, unit: str = "", shown_unit: str = "") -> float:
    """Reads 1234.5, 1,234.5 and 50%, with or without the `unit`. The error for anything else says what to change."""
    tidy = " ".join(re.sub("[−–]", "-", typed).split()).removesuffix("%").strip()
    if unit:
        tidy = re.sub(rf"^{re.escape(unit)} ?|(?<=[\d.]) ?{re.escape(unit)}$", "", tidy)
    if IN_THOUSANDS.fullmatch(tidy):
        tidy = re.sub("[, ]", "", tidy)
    if not PLAIN_NUMBER.fullmatch(tidy):
        if unit and (words := AMONG_WORDS.fullmatch(tidy)) and re.search(r"[^\W\d]", words["after"] or ""):
            # Leaving out another unit would make it another amount.
            raise ToolkitError(tr("Give your answer in {unit}, as one number.", unit=shown_unit or unit))
        raise ToolkitError(_what_to_change(tidy))
    if not math.isfinite(number := float(tidy)):
        raise ToolkitError(tr("That number is too large."))
    return number


def _what_to_change(typed: str) -> str:
    if decimal := re.fullmatch(r"([-+]?\d*),(\d+)", typed):
        example = ".".join(decimal.groups())
        return tr(
            "Use a period for a decimal point, as in {example}, or leave out the comma.", example=example
        )
    if re.fullmatch(r"[-+]?[\d.]*,[\d,.]*", typed):
        return tr("Leave out the commas, and use a period for a decimal point, as in 1234.5.")
    if re.fullmatch(r"[-+]?[\d ]+/[\d ]+", typed):
        return tr("Type the fraction as a decimal, such as 0.5 for 1/2.")
    if words := AMONG_WORDS.fullmatch(typed):
        extras = [extra for part in words.groups("") if (extra := part.strip())]
        # Without its "million" or its "x 10^3", it would be another number.
        if extras and not re.search(r"(?i)(?<![a-z])\d|^x\d|hundred|thousand|illion", " ".join(extras)):
            return tr("Type only the number. Leave out {extras}.", extras=all_of(map(brief, extras)))
    return tr("Type one number in digits, such as 12 or 2.5.")


def refuse_if_ambiguous(typed: str) -> None:
    if found := DECIMAL_OR_THOUSANDS.fullmatch(typed):
        whole, decimal = found["digits"].replace(".", ""), found["digits"].rstrip("0").rstrip(".")
        raise ToolkitError(
            tr("Is that {whole} or {decimal}? Type one of those.", whole=whole, decimal=decimal)
        )


def with_other_unit(typed: str, units: Collection[str], other: str) -> str:
    """Puts the `other` in place of any of the `units`, however that was spelled."""
    found = NUMBER_AND_WORDS.fullmatch(typed)
    if found and any(_is_spelling_of(unit, found["words"]) for unit in units if unit):
        return found["number"] + other
    return typed


def _is_spelling_of(unit: str, typed: str) -> bool:
    typed = typed.removesuffix(".")
    if typed == unit.removesuffix("."):
        return True
    words = [unit] if len(unit) >= SHORTEST_WORD and unit.islower() else []
    if unit in IN_FULL:
        words = [IN_FULL[unit], tr(IN_FULL[unit])]
    return any(_plain(typed) in _singulars_and_plurals(_plain(word)) for word in words)


def _singulars_and_plurals(word: str) -> set[str]:
    # "Inches" and "orígenes" lose two letters, but the singular of "miles" is not "mil".
    stem = word.removesuffix("es")
    return {word, f"{word}s", word.removesuffix("s"), stem if len(stem) >= SHORTEST_WORD else word}


def _plain(words: str) -> str:
    letters = unicodedata.normalize("NFKD", " ".join(words.split())).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
