"""From a teacher's file to a game: upload, name the places, correct the borders, save and play."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import ipywidgets as w

from toolkit.atlas import BUILT_IN, Map, naming, read_map
from toolkit.atlas.reading import MAX_BYTES, file_content, read_bytes
from toolkit.engine import Game, ToolkitError
from toolkit.games import box_named, titles
from toolkit.sheets import write_csv
from toolkit.widgets.forms import LABEL, WIDE, explaining, say, text
from toolkit.widgets.look import button, stylesheet
from toolkit.widgets.panel import SetupPanel
from toolkit.widgets.tools.maps import shelf
from toolkit.widgets.tools.maps.editor import Editor
from toolkit.widgets.tools.maps.menu import ACCEPTED
from toolkit.widgets.transfer import Downloader, uploader

INTRODUCTION = (
    "Upload a GeoJSON file of areas, such as counties or provinces, and its borders are worked out for you. "
    "Or upload a spreadsheet with a place and one of its neighbours in each row."
)
LARGE_FILES = (
    f"A file can be up to {MAX_BYTES // 1_000_000} MB. If a school's Jupyter does nothing with one over 10 MB, drag it "
    "into the file list beside this notebook, run the notebook again, and choose it under Or open."
)
EXAMPLE = (
    "Hall-Library Hall-Office Hall-Gym Hall-Canteen Gym-Field Field-Garden Garden-Canteen Canteen-Kitchen "
    "Library-Lab Lab-Garden"
)


class Tool(w.VBox):
    """`editor` holds the map, once one is open."""

    def __init__(self) -> None:
        super().__init__(layout={"width": "100%"})
        self.editor: Editor | None = None
        self._file = ("", b"")
        self._kept: Path | None = None
        self._style, self._courier = stylesheet(), Downloader()
        self._problem, self._news, self._question = w.HTML(), w.HTML(), w.HTML()
        self._title = w.Text(description="Map's name", style=LABEL, layout={"flex": "1 1 14em", **WIDE})
        self._naming, self._body = w.VBox(), w.VBox()
        self._help = w.VBox([text(INTRODUCTION), text(LARGE_FILES, "tt-soft")])
        sources = [(f"Saved: {label}", path) for path, label in shelf.saved().items()]
        sources += [(path.name, path) for path in sorted(Path().glob("*.geojson"))]
        starts = [*sources, *((f"A copy of: {title}", name) for name, title in BUILT_IN.items())]
        self._menu = w.Dropdown(
            options=starts,
            value=None,
            description="Or open",
            style=LABEL,
            layout={"flex": "1 1 14em", **WIDE},
        )
        self._menu.observe(lambda change: self._open(change["new"]) if change["new"] else None, "value")
        upload = uploader("Upload a map", ACCEPTED, lambda files: self.load(*files[0]))
        example = button("Example spreadsheet", self._give_example)
        top = w.Box([upload.add_class("tt-go"), self._menu, example]).add_class("tt-line")
        parts = [
            text("Make a map", "tt-h"),
            self._help,
            top,
            self._problem,
            self._question,
            self._naming,
            self._body,
        ]
        self._form = w.VBox(parts).add_class("tt-sheet")
        self._show()

    def __repr__(self) -> str:
        return "<Map maker. Run this cell in Jupyter to use it.>"

    def load(self, name: str, content: bytes) -> None:
        """Open a file. One that cannot be read leaves the map that is open as it is."""
        with explaining(self._problem):
            atlas: Map | None = None
            try:
                atlas = read_bytes(content, name)
                choices, found = atlas.reading.choices, atlas.reading.names
            except naming.UnclearNames as question:
                choices, found = question.examples, None
            self._file, self._kept, self._menu.value = (name, content), None, None
            self._ask(choices, found)
            self._edit(atlas)

    def _open(self, source: Path | str) -> None:
        with explaining(self._problem):
            if isinstance(source, str):
                self._kept, self._naming.children = None, []
                self._edit(read_map(source).corrected(name=f"{BUILT_IN[source]} (my copy)"))
            else:
                self.load(source.name, content := file_content(source))
                self._kept = source if self._file[1] is content and source in shelf.saved() else self._kept

    def _ask(self, choices: Mapping[str, str], found: str | None) -> None:
        options = [(f"{naming.cleaned(key)}: {values}…", key) for key, values in choices.items()]
        which = w.Dropdown(
            options=options,
            value=found,
            description="Names",
            style=LABEL,
            layout={"flex": "1 1 18em", **WIDE},
        )
        join = w.Checkbox(description="Join shapes that share a name", indent=False, layout=WIDE)

        def read_again(*_: object) -> None:
            with explaining(self._problem):
                if which.value is not None:
                    self._edit(read_bytes(self._file[1], self._file[0], which.value, join.value))

        which.observe(read_again, "value")
        join.observe(read_again, "value")
        self._naming.children = [w.Box([which, join]).add_class("tt-line")] if choices else []

    def _edit(self, atlas: Map | None) -> None:
        say(
            self._question,
            "" if atlas else "Which of these are the places' names? Choose from the list.",
            "tt-q",
        )
        say(self._news, "")
        self._help.layout.display = "none"
        self.editor = Editor(atlas, lambda: say(self._news, "")) if atlas else None
        self._title.value = atlas.title if atlas else ""
        buttons = [
            button("Save", self._save),
            button("Download", self._download),
            button("Save and play", self._play, primary=True),
        ]
        finish = w.Box([self._title, *buttons]).add_class("tt-line").add_class("tt-band")
        self._body.children = [self.editor, finish, self._news] if atlas else []

    def _finished(self) -> tuple[Map, Game]:
        """The map under its name, and a game on it, which proves that it has enough places."""
        assert self.editor
        atlas = self.editor.atlas.corrected(name=self._title.value)
        for title in titles():
            kind = box_named(title).game
            options: dict[str, Any] = {s.option: atlas for s in kind().settings() if s.takes == "maps"}
            if options:
                return atlas, kind(quick=True, **options)
        raise AssertionError("No game takes a map.")

    def _save(self) -> None:
        with explaining(self._news):
            self._kept = shelf.keep(self._finished()[0], self._kept)
            label = shelf.saved()[self._kept]
            say(
                self._news,
                f'Saved. The set-up panel now lists "{label}" under Map.',
                "tt-right",
                role="status",
            )

    def _download(self) -> None:
        with explaining(self._news):
            atlas, _ = self._finished()
            self._courier.give(shelf.file_name(atlas), atlas.text)
            advice = "On another computer, upload this file here or in the set-up panel."
            say(self._news, advice, "tt-right", role="status")

    def _play(self) -> None:
        self._save()
        # A full disk does not stop the game, and a map that makes no game has just been explained.
        with suppress(ToolkitError):
            panel = SetupPanel(self._finished()[1], None, None, 1.0)
            back = w.HBox([button("Back to the map", self._show)]).add_class("tt-sheet")
            back.layout.border, back.layout.padding, back.layout.width = "0", "4px 0", "max-content"
            self.children = [self._style, panel, back]

    def _show(self) -> None:
        self.children = [self._style, self._form, self._courier]

    def _give_example(self) -> None:
        rows = [["Place", "Neighbour"], *(pair.split("-") for pair in EXAMPLE.split())]
        self._courier.give("Our school.csv", write_csv(rows))
