"""Changes to a question in a lesson's data.

A prediction has no answer. One that is still to be chosen is empty, which the checks point out.
"""

import hashlib
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from toolkit.engine import ToolkitError
from toolkit.lessons.editing import limits
from toolkit.lessons.editing.ids import fresh_id
from toolkit.lessons.lesson_data import Data
from toolkit.lessons.typed_numbers import read_number
from toolkit.text import number, tr

# Each way of answering, with its kind of question and whether that is on the map.
STYLES = {
    "choice": ("choice", False),
    "ticks": ("ticks", False),
    "order": ("order", False),
    "number": ("number", False),
    "write": ("write", False),
    "tap": ("choice", True),
    "taps": ("ticks", True),
}
WITH_OPTIONS = ("choice", "ticks", "order")
FIRST_OPTIONS = 3


def style_of(ask: Data) -> str:
    wanted = ask["kind"], ask.get("on_map", False)
    return next((style for style, traits in STYLES.items() if traits == wanted), ask["kind"])


def is_graded(ask: Data) -> bool:
    return "answer" in ask


def right(ask: Data) -> list[str]:
    """The ids of the right options, or the right places."""
    answer = ask.get("answer")
    if isinstance(answer, list):
        return list(answer)
    return [answer] if answer and isinstance(answer, str) else []


def listed(ask: Data) -> list[Data]:
    """The options as the teacher sees them: things to put in order are in the right one."""
    options: list[Data] = ask.get("options", [])
    if ask["kind"] != "order":
        return list(options)
    places = {option: place for place, option in enumerate(right(ask))}
    return sorted(options, key=lambda option: places.get(option["id"], len(places)))


def is_akin(style: str, other: str) -> bool:
    """Whether the two have the same inputs."""
    return style == other or any({style, other} <= set(kin) for kin in (WITH_OPTIONS, ("tap", "taps")))


def restyle(step: Data, style: str, earlier: Data | None = None) -> None:
    """The options and the right answer are kept where they still make sense.

    Otherwise they come back from `earlier`, which is the question as it last was in a style akin to this one.
    """
    ask = step["question"]
    source = deepcopy(earlier if earlier and not is_akin(style_of(ask), style) else ask)
    was, options, chosen = style_of(source), listed(source), right(source)
    graded = (is_graded(source) or was == "write") and style != "write"
    if "explanation" in source:
        ask.setdefault("explanation", source["explanation"])
    for field in ("options", "answer", "on_map", "tolerance", "unit", "starter", "prediction"):
        ask.pop(field, None)
    ask["kind"], on_map = STYLES[style]
    if on_map:
        ask["on_map"] = True
        step.pop("picture", None)
        step.pop("image", None)
        step.setdefault("map", {})
    if style == "write":
        ask.pop("explanation", None)
    if was == style:
        ask.update({key: source[key] for key in ("answer", "tolerance", "unit", "starter") if key in source})
    elif graded:
        is_alike = {was, style} in ({"choice", "ticks"}, {"tap", "taps"})
        set_right(ask, chosen if is_alike else [])
    if style in WITH_OPTIONS:
        arrange(ask, options or [new_option() for _ in range(FIRST_OPTIONS)])


def set_graded(ask: Data, graded: bool, earlier_answer: Any = None) -> None:
    """`earlier_answer` is the one that it had before it was made a prediction."""
    if not graded:
        ask.pop("answer", None)
        ask.pop("prediction", None)
        return
    if earlier_answer is None:
        set_right(ask, [])
    else:
        ask["answer"] = earlier_answer
    if "options" in ask:
        arrange(ask, listed(ask))


def set_right(ask: Data, chosen: Sequence[str]) -> None:
    if ask["kind"] in ("ticks", "order"):
        ask["answer"] = list(chosen)
    else:
        ask["answer"] = chosen[0] if len(chosen) == 1 else ""


def toggle_right(ask: Data, option: str) -> None:
    chosen = right(ask)
    if ask["kind"] == "choice":
        set_right(ask, [option])
    else:
        set_right(ask, [each for each in chosen if each != option] if option in chosen else [*chosen, option])
    if "options" in ask:
        arrange(ask, listed(ask))


def type_number(ask: Data, typed: str) -> None:
    """What is not a number is kept as it was typed, for the checks to point out."""
    try:
        ask["answer"] = storable_number(typed, ask.get("unit", ""))
    except ToolkitError:
        ask["answer"] = typed[: limits.LABEL]


def storable_number(typed: str, unit: str = "") -> float:
    value = read_number(typed, unit)
    if abs(value) > limits.LARGEST_NUMBER:
        raise ToolkitError(tr("That number is too large."))
    return value


def new_option(text: str = "") -> Data:
    return {"id": fresh_id(), "text": text}


def add_option(ask: Data) -> None:
    if len(listed(ask)) >= limits.OPTIONS:
        raise ToolkitError(tr("A question can have {limit} options.", limit=number(limits.OPTIONS)))
    arrange(ask, [*listed(ask), new_option()])


def remove_option(ask: Data, option_id: str) -> None:
    arrange(ask, [option for option in listed(ask) if option["id"] != option_id])


def move_option(ask: Data, option_id: str, by: int) -> None:
    options = listed(ask)
    shift(options, [option["id"] for option in options].index(option_id), by)
    arrange(ask, options)


def renew_option_ids(ask: Data) -> None:
    options = ask.get("options", [])
    fresh = {option["id"]: fresh_id() for option in options}
    for option in options:
        option["id"] = fresh[option["id"]]
    if options and is_graded(ask):
        set_right(ask, [fresh[option] for option in right(ask) if option in fresh])


def arrange(ask: Data, options: Sequence[Data]) -> None:
    """Give it these options, in the teacher's order."""
    ids = [option["id"] for option in options]
    ask["options"] = list(options)
    if not is_graded(ask):
        return
    if ask["kind"] == "order":
        ask["answer"] = ids
        mixed = shuffled(options)
        ask["options"] = [*mixed[1:], *mixed[:1]] if mixed == list(options) else mixed
    else:
        set_right(ask, [option for option in ids if option in right(ask)])


def shuffled(options: Sequence[Data]) -> list[Data]:
    """By their ids alone, so the order says nothing of the answer, and a rewording leaves it as it is."""
    return sorted(options, key=lambda option: hashlib.sha256(option["id"].encode()).digest())


def shift(items: list[Any], place: int, by: int) -> None:
    """Move an item, as far as the list goes."""
    items.insert(max(0, place + by), items.pop(place))
