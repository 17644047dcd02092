"""One browser's visit to a room: joining, waiting, answering and playing."""

from __future__ import annotations

import re
import secrets
import threading
from functools import partial
from typing import TYPE_CHECKING, Protocol

from toolkit.classroom.asking import question_parts
from toolkit.classroom.pupils import Pupil
from toolkit.classroom.room import device_of
from toolkit.classroom.tables import RoomTable
from toolkit.engine import ToolkitError
from toolkit.engine.words import MAX_NAME, listed
from toolkit.scene import Part, Sheet, Text
from toolkit.scene.form import Form
from toolkit.scene.wire import encode
from toolkit.table.table import Message

if TYPE_CHECKING:
    from toolkit.classroom.door import Door

TITLE, JOIN = "Tabletop Classroom", "Join"
MAX_WRONG = 5
SPARE = re.compile("[0-9a-f]{48}")


class Outlet(Protocol):
    """The way to a browser. Any thread may call these, and they never wait."""

    def send(self, message: Message) -> None: ...

    def dismiss(self, reason: str) -> None: ...


class Visit(Form):
    """With the code it is `admitted`, and with a pupil it has a `device`. A sheet covers the table."""

    def __init__(self, door: Door, outlet: Outlet) -> None:
        super().__init__()
        self.outlet, self._door, self._room = outlet, door, door.room
        self.admitted, self.device, self.claim, self.wrong = False, "", "", 0
        # The token that the page would like, so that it knows it even if our reply is lost.
        self._spare = ""
        self._table: RoomTable | None = None
        self._cover: Message | None = None
        self._sent: Message | None = None
        self._sending = threading.Lock()

    def is_guess(self, message: Message) -> bool:
        """Whether a message tries the join code."""
        tries = message.get("key") == JOIN or bool(message.get("code"))
        return tries and not self.admitted and not self._known(message.get("token"))

    def receive(self, message: Message) -> None:
        kind, table = message.get("type"), self._table
        if kind == "need":
            if asset := table and table.assets.get(self.device, {}).get(str(message.get("key"))):
                self.outlet.send({"type": "asset", "key": asset.key, "data": asset.data})
            return
        # Every message gets a frame in reply, even one that changes nothing.
        self._sent = None
        if kind == "press" and table and self._cover is None:
            table.receive(self.device, message)
        else:
            with self._room.lock:
                try:
                    if kind == "hello":
                        self._greet(message)
                    elif kind == "press":
                        self.press(message.get("key"), message.get("value"))
                except ToolkitError as error:
                    self.alert = str(error)
                self.review()
        self.show()

    def review(self) -> None:
        """Work out what this browser should see. The room must be locked."""
        if self.device and not self._room.at_device(self.device):
            self._door.leave(self)
            self.admitted, self.device, self.draft = False, "", {}
            self.alert = "This device is no longer in the room."
        self._table = self._room.table_of(self.device) if self.device else None
        sheet = self.redraw()
        self._cover = {"type": "frame", "frame": encode(sheet)} if sheet else None

    def show(self) -> None:
        with self._sending:
            table = self._table
            message = self._cover or (table and table.frames.get(self.device))
            if message and message != self._sent:
                self._sent = message
                self.outlet.send(message)

    def take_over(self, device: str) -> None:
        """Become the browser of the pupils who were at another."""
        token = self._new_token()
        self._room.move_device(device, device_of(token))
        self._settle(token)

    # Joining

    def _known(self, token: object) -> str:
        device = device_of(token) if isinstance(token, str) else ""
        return device if self._room.at_device(device) else ""

    def _greet(self, message: Message) -> None:
        if self.admitted:
            return
        spare = message.get("spare")
        self._spare = spare if isinstance(spare, str) and SPARE.fullmatch(spare) else ""
        if device := self._known(message.get("token")):
            self._door.settle(self, device)
        elif self._known(self._spare):
            self._settle(self._spare)
        elif isinstance(code := message.get("code"), str) and code:
            self._try_code(code)

    def _try_code(self, code: str) -> None:
        typed = "".join(filter(str.isalnum, code[:40])).upper()
        if not secrets.compare_digest(typed.encode(), self._room.settings.code.encode()):
            self.wrong += 1
            self._door.note_wrong_code()
            if self.wrong >= MAX_WRONG:
                self.outlet.dismiss("guessing")
            raise ToolkitError("That is not the code. It is on your teacher's screen.")
        self.admitted = self.wrong < MAX_WRONG
        if not self.admitted:
            return
        # The page offers it again if the wifi drops before the pupil has a seat.
        self.outlet.send({"type": "admitted", "code": typed})
        if not self._asks_name() and not self._door.missing():
            self._join()

    def _asks_name(self) -> bool:
        return bool(self._room.settings.roster) or self._room.settings.names == "typed"

    def _join(self) -> None:
        token = self._new_token()
        self._room.join(device_of(token), self.typed("name"))
        self._settle(token)

    def _new_token(self) -> str:
        return self._spare if self._spare and not self._known(self._spare) else secrets.token_urlsafe(24)

    def _settle(self, token: str) -> None:
        self._spare = ""
        self.outlet.send({"type": "token", "token": token})
        self._door.settle(self, device_of(token))

    # Sheets

    def lay_out(self) -> Sheet | None:
        page = self._pupils_page(self._room.at_device(self.device)) if self.device else self._way_in()
        title = self._room.settings.name if self.admitted else TITLE
        return page and Sheet(
            title=title, prompt=page[0], parts=page[1], alerts=[self.alert] * bool(self.alert)
        )

    def _way_in(self) -> tuple[str, list[Part]]:
        if not self.admitted:
            join = self.button(JOIN, lambda: self._try_code(self.typed("code")), primary=True)
            return "Type the code on your teacher's screen.", [self.entry("code", "Join code", 12), join]
        missing = self._door.missing()
        if self.claim in missing:
            back = self.button("That is not me", partial(setattr, self, "claim", ""))
            return "Ask your teacher to let you back in.", [Text(missing[self.claim], "huge"), back]
        parts: list[Part] = []
        if self._asks_name():
            parts.append(self.entry("name", "Your name", MAX_NAME))
        if self._room.settings.roster:
            parts.append(Text("Only your teacher sees it. At the table you have an alias.", "quiet"))
        parts.append(
            self.button("I am new here" if missing else "Come in", self._join, "enter", primary=True)
        )
        if missing:
            parts.append(Text("Were you playing already, in another browser or at another address?"))
            parts.append(self.choice("I am", missing, None, partial(setattr, self, "claim")))
        return "Who are you?", parts

    def _pupils_page(self, pupils: list[Pupil]) -> tuple[str, list[Part]] | None:
        room, table = self._room, self._table
        names = Text(listed(pupil.name for pupil in pupils), "huge")
        for number in room.quiz.open:
            for pupil in pupils:
                if not self.draft.get(key := f"done:{number}:{pupil.id}"):
                    done = partial(self.draft.__setitem__, key, True)
                    whose = [Text(f"For {pupil.name}", "heading")] if pupils[1:] else []
                    parts = question_parts(self, room.quiz, number, pupil.id, done)
                    return room.quiz.asks[number].prompt, [*whose, *parts]
        if room.settings.paused or room.quiz.open:
            why = "The game is paused." if table else "Thank you."
            return f"{why} Look at your teacher's screen.", [Text("You are"), names]
        if table is None:
            wait = Text(f"{room.game.title} starts when your teacher deals. Keep this page open.")
            return "You are in. Your name here is", [names, wait]
        if all(pupil.id in table.excused for pupil in pupils):
            back = self.button("I am back", partial(self._come_back, pupils), primary=True)
            return "A bot is playing for you.", [names, back]
        return None

    def _come_back(self, pupils: list[Pupil]) -> None:
        for pupil in pupils:
            self._room.excuse(pupil.id, False)
