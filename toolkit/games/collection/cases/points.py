"""What a case is worth: a proper score for the judgment, and points for collecting and weighing well."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from toolkit.games.collection.cases import odds
from toolkit.games.collection.cases.case import Case


class Stake(NamedTuple):
    right: int
    wrong: int

    def expected(self, chance: float) -> float:
        return chance * self.right + (1 - chance) * self.wrong


# The likeliest of four hypotheses has at least one chance in four, so the directive's two lowest words are left out.
# Two neighboring words pay the same on average exactly where their bands meet, and every word pays more when right.
STAKES = {
    "unlikely": Stake(75, 55),
    "roughly even chance": Stake(86, 46),
    "likely": Stake(95, 35),
    "very likely": Stake(99, 19),
    "almost certain": Stake(100, 0),
}
FOR_A_USEFUL_SOURCE = 10
FOR_THE_KEY_REPORT = 20
# Nobody could tell by reading which of two reports this close is the stronger, so either counts as the key one.
NEARLY_AS_STRONG = 0.75


class Points(NamedTuple):
    judgment: int
    sources: int
    key_report: int

    @property
    def total(self) -> int:
        return sum(self)


def best_word(chance: float) -> str:
    return max(STAKES, key=lambda word: STAKES[word].expected(chance))


def useful(case: Case, techniques: Iterable[str]) -> set[str]:
    """The different origins among these techniques that can bear on the question."""
    return {case.source(each).origin for each in techniques if odds.bears(case.source(each))}


def key_reports(case: Case, seen: odds.Seen) -> Sequence[str]:
    """The techniques whose reports, each by itself, move the chances the most. There are none if nothing moves them."""
    sways = {technique: odds.sway(case, technique, report) for technique, report in seen.items()}
    enough = max(NEARLY_AS_STRONG * max(sways.values(), default=0), odds.NOTHING)
    keys = [technique for technique, sway in sways.items() if sway >= enough]
    return sorted(keys, key=lambda technique: bool(case.source(technique).repeats))


def most_telling(case: Case, techniques: Iterable[str]) -> str | None:
    """The one whose report removes the most doubt on average. An origin comes before a source that repeats it."""
    bearing = [each for each in techniques if odds.bears(case.source(each))]
    return max(
        bearing,
        key=lambda each: (odds.expected_information(case, [each]), not case.source(each).repeats),
        default=None,
    )
