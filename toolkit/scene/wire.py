"""Turns a frame into the JSON that the renderer draws."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache, lru_cache
from typing import Any, TypeVar

from toolkit.scene.board import Asset
from toolkit.scene.frame import Frame, Page, Scene
from toolkit.scene.meanings import meanings
from toolkit.scene.parts import Button, Card, Cards, Choice, Control, Grid, Group, Part, Prose
from toolkit.text import tr
from toolkit.text.markup import render_markdown

T = TypeVar("T")


@dataclass(frozen=True)
class Encoded(Part):
    """A part that many pages share, encoded once. Its controls can be seen, but `find` does not reach them."""

    data: dict[str, Any]
    assets: tuple[Asset, ...]

    @classmethod
    def of(cls, part: Part) -> "Encoded":
        return cls(encode(part), tuple(find(Asset, part)))


def encode(thing: Any, token: Callable[[Control], str] = lambda _: "") -> Any:
    """Leaves out empty fields and those kept from the page. A live control gets a press token to send back."""
    if isinstance(thing, Asset):
        return thing.key
    if isinstance(thing, Encoded):
        return thing.data
    if isinstance(thing, list | tuple):
        return [encode(item, token) for item in thing]
    if not _field_names(thing.__class__):
        return thing
    data = {
        name: encode(value, token)
        for name in _sent_field_names(thing.__class__)
        if (value := getattr(thing, name)) or type(value) is int
    }
    if isinstance(thing, Part):
        data["type"] = type(thing).__name__
    if isinstance(thing, Choice):
        # A list, since JavaScript reorders an object's keys if they look like numbers.
        data["options"] = [{"id": option, "label": label} for option, label in thing.options.items()]
    if isinstance(thing, Prose):
        data["html"] = _html(thing.markdown)
    if isinstance(thing, Control) and is_live(thing):
        data["press_token"] = token(thing)
    if isinstance(thing, Frame | Page) and thing.topics:
        tested = thing.scene.tested if isinstance(thing, Frame) else thing.tested
        data["glossary"] = meanings(data, thing.topics, tested)
    return data


def is_live(control: Control) -> bool:
    return not isinstance(control, Button) or bool(
        control.move or control.sets or control.command or control.why_not
    )


def find(kind: type[T], thing: Any) -> Iterator[T]:
    """Everything of one kind in a frame or a scene, in reading order."""
    if isinstance(thing, kind):
        yield thing
    elif isinstance(thing, list | tuple):
        for item in thing:
            yield from find(kind, item)
    else:
        for name in _field_names(thing.__class__):
            yield from find(kind, getattr(thing, name))


def disarmed(thing: Any) -> Any:
    """The same scene to look at only, as in a replay."""
    if isinstance(thing, Card):
        return replace(thing, move=None, sets={}, why_not="")
    if isinstance(thing, Control):
        return replace(thing, why_not=tr("This is a replay, so nothing can be changed."))
    if isinstance(thing, list | tuple):
        return [disarmed(item) for item in thing]
    if isinstance(thing, Scene | Cards | Group | Grid):
        return replace(thing, **{field.name: disarmed(getattr(thing, field.name)) for field in fields(thing)})
    return thing


@cache
def _field_names(kind: type) -> list[str]:
    return [field.name for field in fields(kind)] if is_dataclass(kind) else []


@cache
def _sent_field_names(kind: type) -> list[str]:
    return [field.name for field in fields(kind) if not field.metadata.get("kept")]


@lru_cache(maxsize=1000)
def _html(markdown: str) -> str:
    return render_markdown(markdown)
