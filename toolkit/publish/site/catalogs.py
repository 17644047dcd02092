"""A language's messages as the site's Python reads them. Each function gives files by their paths in site-packages."""

import json
from functools import cache
from pathlib import Path

from toolkit.lessons.lesson import Lesson
from toolkit.lessons.library import SOURCES
from toolkit.lessons.phrasebook import sealed_phrasebook
from toolkit.publish.site import packages
from toolkit.text.language import catalog_files, compile_catalog, read_catalog

# These hold explanations and keys. A lesson has a sealed phrasebook in their place.
SECRET_PARTS = ("lessons", "planner")
NOT_ON_THE_SITE = [f"toolkit/{pattern}" for pattern in packages.OURS_LEFT_OUT]


def parts(language: str) -> dict[str, dict[str, bytes]]:
    """By their names, such as screens and borders."""
    return {
        path.stem: {f"toolkit/text/catalogs/{language}/{path.stem}.mo": _compiled(path)}
        for path in catalog_files(language)
        if path.stem not in SECRET_PARTS
    }


def phrasebook(lesson: Lesson, language: str) -> dict[str, bytes]:
    path = f"toolkit/material/{SOURCES}/phrasebooks/{language}/{lesson.id}.json"
    return {path: json.dumps(sealed_phrasebook(lesson, language)).encode()}


@cache
def _compiled(path: Path) -> bytes:
    """A file that is kept off the site, as the planner's are, takes its messages with it."""
    catalog = read_catalog(path)
    for message in list(catalog):
        if message.locations and all(
            packages.matches(place, NOT_ON_THE_SITE) for place, _ in message.locations
        ):
            catalog.delete(message.id, message.context)
    return compile_catalog(catalog)
