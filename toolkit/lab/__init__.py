"""Bulk play and its charts, what a new game is written with, and the checks that every game must pass."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from toolkit.engine import Event, Game, Move, Result, Setting, State, View
from toolkit.games import register
from toolkit.lab.charts import chart
from toolkit.lab.rates import win_rates
from toolkit.lab.replays import replay
from toolkit.lab.simulation import sweep

if TYPE_CHECKING:
    from toolkit.lab.adapters import to_openspiel, to_pettingzoo

__all__ = [
    "Event",
    "Game",
    "Move",
    "Result",
    "Setting",
    "State",
    "View",
    "chart",
    "register",
    "replay",
    "sweep",
    "to_openspiel",
    "to_pettingzoo",
    "win_rates",
]


def __getattr__(name: str) -> Any:
    if name not in ("to_openspiel", "to_pettingzoo"):
        raise AttributeError(f"module 'toolkit.lab' has no attribute {name!r}")
    return getattr(import_module("toolkit.lab.adapters"), name)
