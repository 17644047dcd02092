"""The options of Balance."""

from dataclasses import dataclass

from toolkit.engine import Chance, Game, Log, Setting, ToolkitError
from toolkit.games.balance.rules import BalanceState


@dataclass(frozen=True, kw_only=True)
class Balance(Game):
    """Balance branches and leaves on a tree. The seat of the `youngest` starts, and `tremor=0` makes it a puzzle."""

    title = "Balance"
    seat_counts = range(2, 5)

    help: str = "plumb"
    tremor: int = 12
    youngest: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.youngest >= self.seats:
            raise ToolkitError(
                f"The youngest must be one of the {self.seats} players. Choose an earlier seat."
            )

    def start(self, chance: Chance, log: Log) -> BalanceState:
        return BalanceState(self)

    def settings(self) -> list[Setting]:
        return [
            Setting("quick", "Length", {True: "Quick: first to 25", False: "Standard: first to 50"}),
            Setting(
                "youngest", "Youngest", {seat: f"Seat {seat + 1}" for seat in range(self.seat_counts[-1])}
            ),
            Setting(
                "help",
                "Help",
                {"odds": "Safe zone and odds", "plumb": "Plumb lines", "none": "None"},
                helps=True,
            ),
            Setting("tremor", "Hand", {12: "Trembles", 0: "Steady (a puzzle)"}),
        ]

    def summary(self) -> str:
        return "The youngest starts." + " Later players get a head start." * self.quick

    @property
    def goal(self) -> int:
        return 25 if self.quick else 50

    @property
    def leaves(self) -> int:
        return 3 if self.seats == 2 else 2
