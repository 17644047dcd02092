"""One student's work on one lesson, in a folder of its own: answers and drafts in one file, and saved games."""

import contextlib
import json
import os
import secrets
import time
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, fields
from pathlib import Path

from toolkit import folders
from toolkit.engine import Match, ToolkitError
from toolkit.files import FileFormat, NewerFile, UnreadableFile, read_limited, write_atomically
from toolkit.lessons.question_work import QuestionWork
from toolkit.lessons.questions import Question
from toolkit.lessons.regrading import corrected, rewordings
from toolkit.table.autosave import finished_saves, game_id
from toolkit.table.shared_device import NO_STORAGE, storage_alerts
from toolkit.text import tr, tr_later

FORMAT = FileFormat(
    "tabletop-classroom-work",
    version=1,
    schema=Path(__file__).with_name("pupil_work.schema.json"),
    foreign=tr_later("It is not a student's saved work."),
)
FILE = "work.json"
NAMELESS = "no-name-"
MAX_BYTES = 5_000_000
REMEDY = tr_later("Keep this page open, and press Download my answers before you leave.")

# A question's identity. An answer to a question that the lesson no longer has stays in the file.
Key = tuple[str, str, str]

# Work that was saved while the browser kept nothing. When it can again, an earlier visit's file may replace this one's.
_at_risk: set["LessonWork"] = set()


def save_after_outage() -> None:
    """Joins the answers that were given meanwhile to the stored ones, even if their student has left."""
    while _at_risk:
        _at_risk.pop().save()


def folder_name(pupil: str) -> str:
    """The same whatever the name's case, accents, and spacing. Without a name, it is new each time."""
    if not pupil:
        return NAMELESS + secrets.token_hex(6)
    return folders.pupil_folder_name(pupil)


@dataclass
class Progress(QuestionWork):
    """`asked_as` is the question's kind and `wording` its options by id, as they were when it was answered."""

    wording: dict[str, str] = field(default_factory=dict)
    asked_as: str = ""

    @property
    def is_answered(self) -> bool:
        return self.answer not in (None, "")

    @property
    def is_blank(self) -> bool:
        return not self.is_answered and self.draft is None and not self.hinted


class LessonWork:
    """`step` is where the student is. What the disk refuses stays in memory, and is written with the next change.

    `revisions` counts the times that another tab has changed each entry. `finished` has the text of each game that
    was seen to end, by its id.
    """

    def __init__(self, folder: Path, lesson: str, pupil: str = "") -> None:
        self.folder, self.games = folder, folder / "games"
        self.lesson, self.pupil = lesson, pupil
        self.entries: dict[Key, Progress] = {}
        self.step = ""
        self.changed = 0.0
        self.has_games = False
        self.taken_by: LessonWork | None = None
        self.damage = self._refusal = ""
        self.revisions: Counter[Key] = Counter()
        self.finished: dict[str, str] = {}
        self._unsaved: set[Key] = set()
        self._from_outage: set[Key] = set()
        self._on_disk: dict[Key, Progress] = {}

    @property
    def count(self) -> int:
        """How many questions have been worked on."""
        return sum(not entry.is_blank for entry in list(self.entries.values()))

    @property
    def is_empty(self) -> bool:
        return not (self.count or self.has_games or self.damage)

    @property
    def warning(self) -> str:
        """Why the work would not outlast this page, if it would not."""
        if alerts := storage_alerts(tr(REMEDY)):
            return alerts[0]
        if self._refusal:
            return tr(self._refusal) + " " + tr(REMEDY)
        return ""

    def entry(self, ask: Question) -> Progress:
        """Graded by the question's key as it is now, which the teacher may have corrected."""
        entry = self.entries.setdefault(ask.identity, Progress(ask.prompt))
        if (entry.prompt, entry.wording, entry.asked_as) != (ask.prompt, ask.wording, ask.kind):
            entry = self.entries[ask.identity] = corrected(entry, ask, rewordings(entry.wording, ask))
            entry.wording, entry.asked_as = ask.wording, ask.kind
        entry.regrade(ask)
        return entry

    def keep(self, ask: Question) -> None:
        """Store what has been done to this question's entry."""
        self._unsaved.add(ask.identity)
        self.changed = time.time()
        self.save()

    def note_game(self) -> None:
        self.has_games, self.changed = True, time.time()
        self.save()

    def keep_finished(self, match: Match) -> None:
        self.finished[game_id(match)] = match.record().text()

    def finished_games(self) -> tuple[list[str], int]:
        """The text of each, oldest first, and how many of the games' files cannot be read."""
        on_disk, unreadable = finished_saves(self.games)
        return list((on_disk | self.finished).values()), unreadable

    def catch_up(self) -> None:
        """Take in what another tab has answered."""
        with contextlib.suppress(OSError, ToolkitError):
            _, _, stored = self._read()
            self._adopt(stored)

    def load(self) -> None:
        """Take in all that is on the disk, from another day or another tab."""
        try:
            pupil, step, stored = self._read()
            self.pupil, self.step = pupil or self.pupil, step or self.step
            self._adopt(stored)
        except (OSError, ToolkitError) as error:
            self._refusal = _cause(error)
        with contextlib.suppress(OSError):
            games = list(self.games.glob("*.json"))
            self.has_games = self.has_games or bool(games)
            times = [path.stat().st_mtime for path in [*self.folder.glob(FILE), *games]]
            self.changed = max([self.changed, *times])

    def save(self) -> None:
        """Only what was changed here replaces what is on disk, so two tabs do not undo each other."""
        is_outage = bool(os.environ.get(NO_STORAGE))
        if is_outage and self._unsaved:
            self._from_outage |= self._unsaved
            _at_risk.add(self)
        try:
            _, _, stored = self._read()
            self._adopt(stored)
            # An answer that was cleared is stored as blank, so that another tab does not bring it back.
            entries = {
                key: entry for key, entry in self.entries.items() if key in stored or not entry.is_blank
            }
            self.folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self.folder / FILE, self._text(entries).encode())
        except (OSError, ToolkitError) as error:
            self._refusal = _cause(error)
        else:
            self._refusal, self._unsaved, self._on_disk = "", set(), deepcopy(entries)
            if not is_outage:
                self._from_outage = set()

    def _adopt(self, stored: dict[Key, Progress]) -> None:
        for key, entry in stored.items():
            if entry == self._on_disk.get(key):
                continue
            if key in self._from_outage:
                _, _, kind = key
                self.entries[key] = _joined(kind, entry, self.entries[key])
            elif key in self._unsaved:
                continue
            else:
                self.entries[key] = entry
            self._on_disk[key] = deepcopy(entry)
            self.revisions[key] += 1

    def take(self, other: "LessonWork") -> None:
        """Make nameless work part of this. Its own files go only once this work holds what they held."""
        self.catch_up()
        for key, theirs in other.entries.items():
            mine = self.entries.get(key, Progress(theirs.prompt))
            earlier, later = (mine, theirs) if self.changed <= other.changed else (theirs, mine)
            _, _, kind = key
            self.entries[key] = _joined(kind, earlier, later)
            self._unsaved.add(key)
        self.has_games = self.has_games or other.has_games
        self.finished, other.finished = self.finished | other.finished, {}
        self.damage = self.damage or other.damage
        self.changed = max(self.changed, other.changed)
        was_read = not other._refusal or other._unsaved
        other.entries, other._unsaved, other.has_games, other.damage = {}, set(), False, ""
        other.taken_by, other._from_outage = self, set()
        _at_risk.discard(other)
        self.save()
        with contextlib.suppress(OSError):
            for game in list(other.games.glob("*.json")):
                self.games.mkdir(parents=True, exist_ok=True)
                game.replace(self.games / game.name)
            if was_read and not self._refusal:
                (other.folder / FILE).unlink(missing_ok=True)
                if other.games.exists():
                    other.games.rmdir()
                other.folder.rmdir()

    def _text(self, entries: dict[Key, Progress]) -> str:
        answers = [
            {"name": name, "of": origin, "kind": kind, **vars(entry)}
            for (name, origin, kind), entry in entries.items()
        ]
        data = {**FORMAT.header, "lesson": self.lesson, "pupil": self.pupil, "step": self.step}
        # A program may answer with one of numpy's numbers.
        return json.dumps(data | {"answers": answers}, indent=1, default=float) + "\n"

    def _read(self) -> tuple[str, str, dict[Key, Progress]]:
        """A damaged file is set aside, so that it is kept and new answers can be saved."""
        path = self.folder / FILE
        try:
            return _parse(read_limited(path, MAX_BYTES))
        except UnreadableFile as error:
            if error.is_missing:
                return "", "", {}
            raise
        except NewerFile:
            raise
        except (RecursionError, ToolkitError, ValueError):
            aside = path.with_name(f"damaged-{secrets.token_hex(4)}.txt")
            path.replace(aside)
            self.damage = tr(
                "The file of saved answers was damaged, so some earlier answers may be missing. "
                "Tell your teacher that it was kept as {file}.",
                file=aside,
            )
            self._unsaved |= set(self.entries)
            return "", "", {}


def _cause(error: Exception) -> str:
    if isinstance(error, NewerFile):
        return tr_later(
            "Your work is not being saved: your earlier answers were saved by a newer version of Tabletop Classroom."
        )
    return tr_later("Your work is not being saved: the disk is full or read-only.")


def _parse(content: bytes) -> tuple[str, str, dict[Key, Progress]]:
    data = json.loads(content)
    FORMAT.check(data)
    entries = {}
    for stored in data["answers"]:
        known = {each.name: stored[each.name] for each in fields(Progress) if each.name in stored}
        entries[stored["name"], stored["of"], stored["kind"]] = Progress(**known)
    return data["pupil"], data["step"], entries


def _joined(kind: str, earlier: Progress, later: Progress) -> Progress:
    """Every try counts, a right answer stays final, and both pieces of writing are kept."""
    if earlier.right:
        return earlier
    answer = later.answer if later.is_answered else earlier.answer
    if kind == "write" and earlier.is_answered and str(earlier.answer) not in str(answer):
        answer = f"{earlier.answer}\n\n{answer}"
    tries = earlier.tries + [each for each in later.tries if each not in earlier.tries]
    return Progress(
        earlier.prompt,
        answer,
        tries,
        right=earlier.right if later.right is None else later.right,
        hinted=earlier.hinted or later.hinted,
        results=[bool(later.right) and each == answer for each in tries],
        tries_before_hint=_tries_before_hint(earlier, later),
        draft=later.draft if later.is_answered or later.draft else earlier.draft,
        asked_for_hint=earlier.asked_for_hint or later.asked_for_hint,
        wording=later.wording or earlier.wording,
    )


def _tries_before_hint(first: Progress, second: Progress) -> int:
    """Among the tries of both, with the first's in front."""
    if first.hinted:
        return min(first.tries_before_hint, len(first.tries))
    unaided = second.tries[: second.tries_before_hint]
    return len(first.tries) + sum(each not in first.tries for each in unaided)
