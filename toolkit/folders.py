"""Where a teacher's things are stored. Nothing here makes a folder.

work folder/
    saved-games/        one file for each game
        classes/        one file for each class
        maps/
        posted-lessons/ on the static site, the lesson files that students have opened
        practice/       a folder for each student, and in it one for each map or deck
        rooms/
        students/       a folder for each lesson, and in it one for each student
    my-decks/           a folder for each game
    my-lessons/         a file for each of the teacher's own lessons, and a folder for each set of notebooks and pages
"""

import hashlib
import os
import re
import unicodedata
from pathlib import Path

# Names the folder of saved games. Without it, that folder is beside the notebook.
SAVES_VARIABLE = "TABLETOP_SAVES"
SAVED_GAMES = "saved-games"
UNSAVED_DECKS = "unsaved"


def use_work_folder(work: Path) -> None:
    """For this process and those that it starts, unless the user has chosen a place already."""
    os.environ.setdefault(SAVES_VARIABLE, str(work / SAVED_GAMES))


def saved_games() -> Path:
    return Path(os.environ.get(SAVES_VARIABLE) or SAVED_GAMES).absolute()


def rooms() -> Path:
    return saved_games() / "rooms"


def classes() -> Path:
    return saved_games() / "classes"


def maps() -> Path:
    return saved_games() / "maps"


def own_decks() -> Path:
    return saved_games().with_name("my-decks")


def decks(game_title: str) -> Path:
    return own_decks() / slug(game_title)


def own_lessons() -> Path:
    return saved_games().with_name("my-lessons")


def posted_lessons() -> Path:
    return saved_games() / "posted-lessons"


def posted_lesson(lesson_id: str) -> Path:
    return posted_lessons() / f"{_digest(lesson_id)}.json"


def lesson_work(lesson_title: str) -> Path:
    return saved_games() / "students" / _digest(lesson_title)


def practice(pupil: str, subject: str) -> Path:
    return saved_games() / "practice" / pupil_folder_name(pupil) / _digest(subject)


def pupil_folder_name(pupil: str) -> str:
    """The same whatever the name's case, accents, and spacing. The name itself stays out of the path."""
    letters = unicodedata.normalize("NFKD", "".join(pupil.split())).casefold()
    return _digest("".join(letter for letter in letters if not unicodedata.combining(letter)))


def built_lessons(work: Path | None = None) -> Path:
    """In the work folder. By default that is the running notebook's, since Jupyter must be able to open them."""
    if work is None:
        here = Path.cwd()
        work = here.parent if here.name == "notebooks" else here
    return work / "my-lessons"


def slug(game_title: str) -> str:
    """A game's title as it is in the names of files and folders."""
    return re.sub("[^a-z0-9]+", "-", game_title.lower())


def _digest(words: str) -> str:
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:16]
