"""Sentence starters, for a student whose teacher has given them."""

from toolkit.scene import Part, Starters, Text
from toolkit.text import tr

GAP = "…"


def starter_parts(box: str, own: str) -> list[Part]:
    """The question's `own` starter is offered first, each of its sentences as far as the first gap."""
    usual = [tr("I think that"), tr("For example,"), tr("This shows that"), tr("On the other hand,")]
    first, *later = (piece.lstrip(" .?!”»\n").strip() for piece in own.split(GAP))
    openings = [piece for piece in later if piece.lstrip("¿¡")[:1].isupper()]
    phrases = dict.fromkeys(filter(None, [first, *openings, *usual]))
    return [Text(tr("Press a starter to add it to your answer."), "quiet"), Starters(box, list(phrases))]
