"""Gathers a teacher's own lessons, maps and decks for a site. `standalone/included.py` reads what this packs."""

import json
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from toolkit import folders
from toolkit.engine import ToolkitError
from toolkit.lessons import lesson_file
from toolkit.lessons.lesson import Lesson
from toolkit.lessons.lesson_data import to_data
from toolkit.publish.site import own_files
from toolkit.publish.site.own_files import OwnMaterial
from toolkit.publish.site.placing import MARK
from toolkit.text import tr, tr_plural

PACKED_IN = "toolkit/material/included"
MOST_NAMED = 4


class PassedOver(NamedTuple):
    path: Path
    reason: str


@dataclass
class Included:
    taken: list[OwnMaterial] = field(default_factory=list)
    passed_over: list[PassedOver] = field(default_factory=list)

    def lessons(self) -> dict[str, Lesson]:
        """As students have them, by slug."""
        return {each.value.id: each.value.for_students() for each in self.taken if each.kind == "lesson"}

    def files(self) -> dict[str, bytes]:
        """By their names in the site's Python."""
        packed = {f"lessons/{slug}": lesson_file.lesson_bytes(each) for slug, each in self.lessons().items()}
        for position, each in enumerate(sorted(self.taken, key=lambda each: each.label.casefold())):
            if each.kind == "map":
                data = {"label": each.label, "map": json.loads(each.value.text)}
                packed[f"maps/{position:04}"] = json.dumps(data, separators=(",", ":")).encode()
            elif each.kind == "decks":
                data = {"label": each.label, "decks": each.value}
                packed[f"decks/{folders.slug(each.game)}/{position:04}"] = json.dumps(data).encode()
        return {f"{PACKED_IN}/{name}.json": content for name, content in packed.items()}

    def report(self) -> Iterator[str]:
        """Files that are passed over for one reason are listed under it, by folder where there are many."""
        for each in self.taken:
            yield " ".join(
                [tr("Included {what} ({file})", what=each.description, file=each.path), *each.remarks]
            )
        if not self.taken:
            yield tr("No lesson, map, or deck was found to include.")
        by_reason: dict[str, dict[Path, list[Path]]] = {}
        for path, reason in self.passed_over:
            by_reason.setdefault(reason, {}).setdefault(path.parent, []).append(path)
        for reason, by_folder in by_reason.items():
            yield tr("Passed over: {reason}", reason=reason)
            for folder, paths in by_folder.items():
                if len(paths) > MOST_NAMED:
                    yield "  " + tr_plural(
                        "{count} item in {folder}", "{count} items in {folder}", len(paths), folder=folder
                    )
                else:
                    yield from (f"  {path}" for path in paths)

    def add(self, new: OwnMaterial) -> None:
        twin = next((each for each in self.taken if _is_same(each, new)), None)
        if twin is None:
            self.taken.append(replace(new, label=self._free_label(new)))
            return
        if new.kind == "lesson" and _recency(new) > _recency(twin):
            self.taken[self.taken.index(twin)] = new
            new, twin = twin, new
        reason = tr("The same, or a later version, is in {file}.", file=twin.path.name)
        self.passed_over.append(PassedOver(new.path, reason))

    def _free_label(self, new: OwnMaterial) -> str:
        used = {each.label for each in self.taken if (each.kind, each.game) == (new.kind, new.game)}
        labels = (new.label if copy == 1 else f"{new.label} ({copy})" for copy in count(1))
        return next(label for label in labels if label not in used)


def gather(paths: Iterable[Path], *, public: bool = False, in_folder: bool = False) -> Included:
    """A file that is named must be taken, while one that was found `in_folder` may be passed over.

    If the files are `public` themselves, as in a fork on GitHub, a teacher's copy of a lesson is an error.
    """
    found, seen = Included(), set()
    # Named files come first, so that being in a named folder too does not excuse a mistake.
    for path in sorted((path.expanduser() for path in paths), key=os.path.isdir):
        is_named = not (in_folder or os.path.isdir(path))
        for file in _files_in(path, found.passed_over) if os.path.isdir(path) else [path]:
            if os.path.realpath(file) in seen:
                continue
            seen.add(os.path.realpath(file))
            try:
                material = own_files.read(file, is_named=is_named)
            except ToolkitError as error:
                if is_named:
                    raise ToolkitError(tr("Cannot include {file}. {cause}", file=file, cause=error)) from None
                found.passed_over.append(PassedOver(file, str(error)))
                continue
            if public and material.kind == "lesson" and _shows_secrets(material.value):
                raise ToolkitError(
                    tr(
                        "{file} is a teacher's copy, so anyone can read its key and notes. Delete it, and upload "
                        "the file from Download for students. The repository's history keeps the deleted one.",
                        file=file,
                    )
                )
            found.add(material)
    return found


def _shows_secrets(lesson: Lesson) -> bool:
    return to_data(lesson) != to_data(lesson.for_students())


def _files_in(top: Path, passed_over: list[PassedOver]) -> Iterator[Path]:
    def unreadable(error: OSError) -> None:
        reason = tr("It could not be opened: {cause}.", cause=error.strerror)
        passed_over.append(PassedOver(Path(error.filename), reason))

    for here, inner, names in os.walk(top, onerror=unreadable):
        folder = Path(here)
        if reason := _why_not_opened(folder.absolute(), names):
            passed_over.append(PassedOver(folder, reason))
            inner.clear()
            continue
        inner[:] = sorted(name for name in inner if not name.startswith("."))
        links = (folder / name for name in inner if (folder / name).is_symlink())
        passed_over += [PassedOver(link, tr("Links to other folders are not followed.")) for link in links]
        files = (folder / name for name in sorted(names) if not name.startswith((".", "~$")))
        yield from filter(os.path.isfile, files)


def _why_not_opened(folder: Path, names: list[str]) -> str:
    if MARK in names:
        return tr("It is a site that was built earlier.")
    if folder.parent.name == folders.SAVED_GAMES and folder.name != folders.maps().name:
        return tr(own_files.STUDENTS_WORK)
    if folder.name == folders.UNSAVED_DECKS and folder.parent.parent.name == folders.own_decks().name:
        return tr("These cards have not been saved yet.")
    return ""


def _is_same(one: OwnMaterial, other: OwnMaterial) -> bool:
    if (one.kind, one.game) != (other.kind, other.game):
        return False
    return bool(one.value.id == other.value.id if one.kind == "lesson" else one.value == other.value)


def _recency(lesson: OwnMaterial) -> tuple[int, float]:
    return lesson.value.edition, lesson.path.stat().st_mtime
