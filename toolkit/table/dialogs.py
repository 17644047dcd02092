"""The questions that a table puts to everyone at it."""

from collections.abc import Collection, Mapping

from toolkit.scene import Button, Dialog, Prose, Text

CONSENT = {
    "agree end": (
        "End the game now?",
        "It is scored as it stands and any hidden cards are shown, so everyone has to agree.",
    ),
    "agree undo": (
        "Undo the last move?",
        "Others have seen it, or someone else made it, so everyone has to agree.",
    ),
    "agree save": ("Download this game?", "The file holds any hidden cards, so everyone has to agree."),
}


def dialog(kind: str, rulebook: str, people: Mapping[int, str], agreed: Collection[int]) -> Dialog:
    if kind == "rules":
        return Dialog(
            "Rules", [Prose(rulebook)], [Button("table:close", "Close", command=("close",), primary=True)]
        )
    stay = Button("table:close", "Keep playing", command=("close",))
    if kind == "end":
        end = Button("table:finish", "End the game", command=("finish",), primary=True)
        return Dialog(
            "End the game now?", [Text("It is scored as it stands, and the review opens.")], [stay, end]
        )
    title, why = CONSENT[kind]
    votes = [
        Button(
            f"table:agree:{seat}",
            f"✓ {name} agreed" if seat in agreed else f"{name} agrees",
            command=("agree", seat),
            primary=seat not in agreed,
        )
        for seat, name in people.items()
    ]
    return Dialog(title, [Text(why)], [stay, *votes])
