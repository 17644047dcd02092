"""Makes stock ipywidgets look like the table."""

from collections.abc import Callable
from pathlib import Path

import anywidget
import ipywidgets as w

from toolkit.scene import files


class SliderNames(anywidget.AnyWidget):
    """Has no face. It gives screen readers the label of each slider in the box that holds it."""

    _esm = files.script("slider-names.js")

    def __init__(self) -> None:
        super().__init__(layout={"display": "none"})


def stylesheet() -> w.HTML:
    css = Path(__file__).with_name("sheet.css").read_text(encoding="utf-8")
    return w.HTML(f"<style>{css}</style>", layout={"display": "none"})


def button(label: str, action: Callable[[], object], primary: bool = False) -> w.Button:
    widget = w.Button(description=label, layout={"width": "auto"})
    widget.on_click(lambda _: action())
    return widget.add_class("tt-go") if primary else widget
