"""The set-up panel: choose a game and its players, or carry on with a saved one."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import ipywidgets as w

from toolkit.engine import Game, Match
from toolkit.engine.match import checked_seed
from toolkit.games import box_for, box_named, titles
from toolkit.games.box import BotSpec
from toolkit.table import Table, load
from toolkit.table.autosave import saved_games
from toolkit.table.players import Player, seat_players
from toolkit.table.saves import load_bytes
from toolkit.table.table import PACES, checked_pace
from toolkit.widgets.finished import GamePanel, Rows
from toolkit.widgets.forms import LABEL, WIDE, OptionsForm, PlayersForm, explaining, say, text
from toolkit.widgets.look import button, stylesheet
from toolkit.widgets.table import FALLBACK, TableWidget
from toolkit.widgets.transfer import uploader


class SetupPanel(GamePanel):
    """Gives way to its `table` once a game starts."""

    _game: Game

    def __init__(
        self, game: Game | None, players: Sequence[BotSpec] | None, seed: int | None, pace: float
    ) -> None:
        super().__init__(game)
        self.table: TableWidget | None = None
        self._played_out: set[Match] = set()
        self._room: Any = None
        self._style = stylesheet()
        self._problem, self._summary = w.HTML(), w.HTML()
        paces = {checked_pace(pace): f"{pace:g} times the usual pause"} | PACES
        self._pace = w.Dropdown(
            options=[(label, p) for p, label in paces.items()],
            value=pace,
            description="Bots",
            style=LABEL,
            layout=WIDE,
        )
        self._deal = w.Text(
            "" if seed is None else str(checked_seed(seed)), description="Deal", style=LABEL, layout=WIDE
        )
        self._deal.placeholder = "Tables that type the same number get the same cards"
        self._picker = w.Dropdown(options=titles(), description="Game", style=LABEL, layout=WIDE)
        self._picker.observe(lambda change: self._choose(self._default(change["new"], None), None), "value")
        self._offers_games = game is None and len(titles()) > 1
        self._choose(game or self._default(titles()[0], players), players)

    def __repr__(self) -> str:
        return f"<Set-up panel. {FALLBACK}>"

    @staticmethod
    def _default(title: str, players: Sequence[BotSpec] | None) -> Game:
        game = box_named(title).game(quick=True)
        return (
            replace(game, seats=max(game.seats, len(players))) if isinstance(players, list | tuple) else game
        )

    def _choose(self, game: Game, players: Sequence[BotSpec] | None) -> None:
        self._game = game
        self._options = OptionsForm(game, self._preview)
        seated = seat_players(Match(game), players)
        self._players = PlayersForm(game, box_for(game).bot_names(), seated, self._preview)
        self._show()

    def _show(self) -> None:
        more = w.Accordion([w.VBox([*self._options.advanced, self._pace, self._deal])], selected_index=None)
        more.set_title(0, "More options")
        choices = w.VBox([*([self._picker] if self._offers_games else []), *self._options.usual])
        start = button("Start the game", self._start, primary=True)
        # Python in a browser, as in JupyterLite, can serve nobody.
        room = [] if sys.platform == "emscripten" else [button("Open a room for the class", self._host)]
        form = w.VBox(
            [
                text(f"Set up {self._game.title}", "tt-h"),
                *self._resumable(),
                w.Box([self._players.widget, choices]).add_class("tt-halves"),
                more,
                self._summary,
                self._problem,
                w.Box([start, *room, uploader("Open a saved file", ".json", self._open)]).add_class(
                    "tt-line"
                ),
            ]
        )
        self.children = [self._style, form.add_class("tt-sheet")]
        self._preview()

    def _resumable(self) -> list[w.Widget]:
        saves = sorted(saved_games(self._game.title), key=lambda saved: saved.over)
        if not saves:
            return []
        menu = w.Dropdown(
            options=[(saved.label, saved) for saved in saves],
            description="Saved",
            style=LABEL,
            layout={"flex": "1 1 18em", **WIDE},
        )
        resume = button("", lambda: self._resume(menu.value.path))

        def relabel(*_: object) -> None:
            resume.description = "Review" if menu.value.over else "Resume"

        menu.observe(relabel, "value")
        relabel()
        return [w.Box([menu, resume]).add_class("tt-line").add_class("tt-band")]

    def _open(self, files: list[tuple[str, bytes]]) -> None:
        [(name, content)] = files
        with explaining(self._problem):
            self._sit(load_bytes(content, name))

    def _chosen_game(self) -> Game:
        return replace(self._game, seats=self._players.count.value, **self._options.options())

    def _preview(self, *_: object) -> None:
        say(self._summary, "")
        with explaining(self._problem):
            game = self._chosen_game()
            say(self._summary, game.summary(), "tt-soft")
            self._players.name_seats(game.roles())

    def _start(self) -> None:
        with explaining(self._problem):
            deal = self._deal.value.strip()
            seed = int(deal) if deal.removeprefix("-").isdecimal() and len(deal) < 30 else deal or None
            self._sit(Match(self._chosen_game(), seed), self._players.players())

    def _host(self) -> None:
        from toolkit.widgets.room import host

        with explaining(self._problem):
            game, last = self._chosen_game(), self._players.players()[-1].bot
            room = host(game, pace=self._pace.value)
            room._keep_last_seat_for(last if game.roles() and isinstance(last, str) else "")
            if room is not self._room:
                self._room = room
                room._finished.watchers.append(self._take_rooms_games)
                self._take_rooms_games()
            back = w.Box([button("Back to the set-up", self._show)]).add_class("tt-line")
            strip = w.VBox([back], layout={"max_width": "none"}).add_class("tt-sheet")
            self.children = [self._style, room, strip]

    def _take_rooms_games(self) -> None:
        self._finished.add(self._room._finished.rows)

    def _resume(self, path: Path) -> None:
        with explaining(self._problem):
            self._sit(load(path), resumes=path)

    def _sit(self, match: Match, players: list[Player] | None = None, resumes: Path | None = None) -> None:
        table = Table(match, players, pace=self._pace.value, resumes=resumes, leave=self._show)
        self.table = TableWidget(table, on_end=self._game_over, greet=True)
        self.children = [self.table]

    def _game_over(self, match: Match, rows: Rows) -> None:
        """A game that was played to its end counts as it ended then, whatever is undone afterwards."""
        if match not in self._played_out:
            self._finished.add({match: rows})
        if not match.ended_early:
            self._played_out.add(match)
