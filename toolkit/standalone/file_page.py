"""The page on which a student opens a lesson file that their teacher posted."""

from functools import partial
from pathlib import Path

from toolkit import folders
from toolkit.lessons.lesson import Lesson
from toolkit.lessons.lesson_file import MAX_BYTES, read_lesson
from toolkit.lessons.screen.desk_screen import explained_press
from toolkit.scene import Frame, Group, Line, Page, Part, Text
from toolkit.scene.form import Form
from toolkit.scene.wire import encode
from toolkit.standalone import posted
from toolkit.standalone.bookmark import Bookmark
from toolkit.standalone.lesson_page import SiteLesson
from toolkit.table.screen import Message
from toolkit.table.shared_device import storage_alerts
from toolkit.text import tr, tr_later


class SiteFiles(Form):
    """It lists the lessons that have been opened here, and gives way to the one that is chosen."""

    def __init__(self) -> None:
        super().__init__()
        self._page: SiteLesson | None = None

    @property
    def shown(self) -> Frame | Page | None:
        return self._page.shown if self._page else self.sheet

    @property
    def student(self) -> str:
        return self._page.student if self._page else ""

    def sign_in(self, student: str) -> None:
        path = folders.posted_lesson(Bookmark.read(_folder(student)).showing)
        if path.exists():
            self._begin(read_lesson(path)).sign_in(student)

    def note_quiet(self, seconds: float) -> None:
        if self._page:
            self._page.note_quiet(seconds)

    def receive(self, message: object) -> list[Message]:
        if self._page is None and isinstance(message, dict) and message.get("type") == "press":
            explained_press(self, message)
            message = {}
        replies = self._page.receive(message) if self._page else []
        if self._page is None:
            return [{"type": "frame", "frame": encode(self.redraw())}]
        if self.student:
            Bookmark(self._page.lesson.id).write(_folder(self.student))
        return replies

    def lay_out(self) -> Page:
        kept = posted.kept()
        parts: list[Part] = [
            Text(tr("Download the lesson file that your teacher posted, and then choose it here.")),
            Line(
                [
                    self.file_picker(
                        "file", tr("Choose a lesson file"), MAX_BYTES, self._open, primary=not kept
                    )
                ]
            ),
        ]
        if kept:
            parts += [Text(tr("Or go back to a lesson"), "heading"), *map(self._line, kept)]
        return Page(
            title=tr("Open a lesson file"),
            prompt=tr("Which lesson?"),
            parts=[Group(parts, look="plain")],
            alerts=[self.alert, *storage_alerts()] if self.alert else storage_alerts(),
            step="(lessons)",
        )

    def _line(self, lesson: posted.Posted) -> Part:
        path, title = lesson
        if self.draft.get("removing") == path.name:
            return Line(
                [
                    Text(tr("Remove {title} from this list? Answers are kept.", title=title)),
                    self.button(f"keep:{path.stem}", tr("Keep it"), self.draft.clear),
                    self.button(
                        f"delete:{path.stem}", tr("Remove it"), partial(path.unlink, missing_ok=True)
                    ),
                ]
            )
        spoken = tr("Remove {title}", title=title)
        return Line(
            [
                self.button(f"open:{path.stem}", title, lambda: self._begin(read_lesson(path)), primary=True),
                self.button(
                    f"remove:{path.stem}", tr("Remove"), self.setter("removing", path.name), spoken=spoken
                ),
            ]
        )

    def _open(self, name: str, content: bytes) -> None:
        picked = posted.read(name, content)
        page = self._begin(posted.keep(picked))
        if page.lesson is not picked:
            page.alert = tr("{name} is an older edition of this lesson, so the newer one is open.", name=name)

    def _begin(self, lesson: Lesson) -> SiteLesson:
        self.draft.clear()
        self._page = SiteLesson(lesson, [self.button("lessons", tr_later("Other lessons"), self._close)])
        return self._page

    def _close(self) -> None:
        self._page = None


def _folder(student: str) -> Path:
    return folders.lesson_work("page:file") / folders.pupil_folder_name(student)
