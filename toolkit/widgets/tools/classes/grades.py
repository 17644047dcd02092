"""The Grades tab: a session's points, what counts toward them, and the teacher's last word on each."""

from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as w

from toolkit.classroom.classes import attribution, grades, sessions, students
from toolkit.classroom.classes.about import question_labels
from toolkit.classroom.classes.database import ClassDatabase
from toolkit.classroom.classes.downloads import download_name
from toolkit.classroom.classes.from_rooms import rooms_of
from toolkit.classroom.classes.grades import Grade, points_text
from toolkit.classroom.rooms import hosting
from toolkit.classroom.rooms.stored import described
from toolkit.engine import ToolkitError
from toolkit.lessons.questions import is_check
from toolkit.lessons.typed_numbers import read_number
from toolkit.sheets import write_csv
from toolkit.text import all_of, date_and_time, percent, tr, tr_later, tr_plural
from toolkit.text.markup import render_html
from toolkit.widgets.confirmation import confirmed_button
from toolkit.widgets.forms import dropdown, line, on_change, say, text
from toolkit.widgets.room.panel import showing
from toolkit.widgets.tools.classes.feedback import feedback_buttons
from toolkit.widgets.tools.classes.parts import HERE, News, text_box
from toolkit.widgets.tools.lesson.parts import column, side_by_side
from toolkit.widgets.transfer import Downloader

STATUSES = {
    "graded": "",
    "missing": tr_later("Missing"),
    "ungraded": tr_later("Not graded yet"),
    "overridden": tr_later("Set by you"),
    "excused": tr_later("Excused"),
}
# An override may be this many times the total.
MOST_EXTRA_CREDIT = 1.5
LATER_SHARES = (0, 0.25, 0.5, 0.75, 1)
# The parts of a scheme that are not questions.
PLAY = {"playing": tr_later("Finishing a game"), "reasoning": tr_later("A reasoning score of 100%")}


def pane(database: ClassDatabase, session: str | None) -> w.Widget:
    if session is None:
        return text(tr("Teach a lesson or take in some hand-ins, and the grades will be here."), "tt-note")
    return GradesPane(database, session)


class GradesPane(w.VBox):
    def __init__(self, database: ClassDatabase, session: str) -> None:
        self._database, self._session = database, session
        self._downloader, self._news, self._problem = Downloader(), News(), News()
        self._table, self._missing = w.HTML().add_class("tt-grade-table"), w.HTML()
        self._question_boxes: dict[str, w.Text] = {}
        self._play_boxes: dict[str, w.Text] = {}
        self._is_filling = False
        with database.reading() as db:
            self._held = next(each for each in sessions.sessions(db) if each.id == session)
            self._asked = sessions.questions(db, session)
        self._labels = question_labels(self._held.about, [ask.id for ask in self._asked])
        self._show_grades()
        question = tr(
            "Delete {title} of {date}, with its room, answers, games, and grades? This cannot be undone.",
            title=self._held.title,
            date=date_and_time(self._held.date),
        )
        tools = line(
            self._news.button(tr("Download the table"), self._download),
            feedback_buttons(database, session),
            confirmed_button(
                tr("Delete this session"),
                question,
                partial(self._news.attempt, self._delete),
                yes=tr("Yes, delete"),
            ),
        )
        ungraded = tr(
            "The check before a unit earns no points unless you give it some. Progress shows the scores."
        )
        note = text(ungraded if is_check(self._held.lesson_id, "before") else "", "tt-note")
        points = column(note, self._missing, self._override_line(), self._news, self._table)
        super().__init__([self._downloader, tools, side_by_side(points, self._what_counts())])
        self.add_class("tt-column-of")

    def _show_grades(self) -> None:
        with self._database.reading() as db:
            self._graded = grades.grades_in(db, self._session)
            self._names = attribution.register(db).names
        missing = [self._names[each.student.id] for each in self._graded.grades if each.status == "missing"]
        words = tr("Missing ({total}): {names}.", total=len(missing), names=all_of(missing))
        say(self._missing, words if missing else "", "tt-doubt")
        headings, *rows = self._rows()
        self._table.value = render_html(
            HERE / "grades.html",
            headings=headings,
            rows=[[cell if isinstance(cell, str) else points_text(cell) for cell in row] for row in rows],
        )

    def _rows(self) -> list[list[str | float]]:
        """The headings first. Only what counts has a column."""
        scheme = self._graded.scheme
        counted = [ask for ask in self._asked if scheme.questions.get(ask.id)]
        rows: list[list[str | float]] = [
            [
                tr("Student"),
                tr("Points of {most}", most=points_text(self._graded.out_of)),
                tr("Note"),
                *(self._labels[ask.id] for ask in counted),
                tr("Play"),
                tr("Reasoning"),
            ]
        ]
        for grade in self._graded.grades:
            answers, games = grade.work.answers, sum(scored.games for scored in grade.work.scores)
            earned = [
                _cell(grades.question_points(scheme, ask, answers[ask.id])) if ask.id in answers else ""
                for ask in counted
            ]
            rows.append(
                [
                    self._names[grade.student.id],
                    _cell(grade.points),
                    self._note(grade),
                    *earned,
                    tr_plural("{count} game", "{count} games", games) if games else "",
                    _reasoning(grade),
                ]
            )
        return rows

    def _note(self, grade: Grade) -> str:
        if grade.status == "ungraded" and grades.reasoning_points(self._graded.scheme, grade.work) is None:
            return tr("Too few decisions for a reasoning score")
        return STATUSES[grade.status] and tr(STATUSES[grade.status])

    def _download(self) -> None:
        self._show_grades()
        ids = [tr("School id"), *(grade.student.school_id for grade in self._graded.grades)]
        rows = [[name, school_id, *rest] for school_id, (name, *rest) in zip(ids, self._rows(), strict=True)]
        self._downloader.give(download_name(self._database, self._held.title, "csv"), write_csv(rows))

    def _delete(self) -> None:
        """Its room goes first, or that would bring the session back."""
        for path in rooms_of(self._database):
            if described(path).session == self._session:
                if (host := hosting.live.get(path)) and host in showing:
                    showing[host].stop()
                hosting.delete(path)
        with self._database.changing() as db:
            sessions.delete_session(db, self._session)

    def _override_line(self) -> w.Box:
        choices = [(self._names[each.student.id], each.student.id) for each in self._graded.grades]
        self._who = dropdown(tr("Student"), [(tr("Choose one"), ""), *choices], flex="1 1 11em")
        typed = text_box(tr("Points")).add_class("tt-points")
        return line(
            self._who,
            typed,
            self._news.button(tr("Override"), lambda: self._override(_typed_points(typed))),
            self._news.button(tr("Excuse"), partial(self._override, None)),
            self._news.button(tr("Undo either"), self._clear_override),
        )

    def _student(self) -> str:
        if not self._who.value:
            raise ToolkitError(tr("Choose a student first."))
        return str(self._who.value)

    def _override(self, points: float | None) -> None:
        if points is not None and points > MOST_EXTRA_CREDIT * self._graded.out_of:
            raise ToolkitError(
                tr(
                    "{points} is far more than the {most} that this is out of. Type points, not a percentage.",
                    points=points_text(points),
                    most=points_text(self._graded.out_of),
                )
            )
        with self._database.changing() as db:
            grades.override(db, self._session, students.member(db, self._student()).id, points)
        self._show_grades()
        if points is None:
            self._news.tell(tr("{name} is excused.", name=self._who.label))
        else:
            most = points_text(self._graded.out_of)
            self._news.tell(
                tr(
                    "{name} gets {points} of {most}.",
                    name=self._who.label,
                    points=points_text(points),
                    most=most,
                )
            )

    def _clear_override(self) -> None:
        with self._database.changing() as db:
            grades.clear_override(db, self._session, self._student())
        self._show_grades()
        self._news.tell(tr("{name} is graded on their work.", name=self._who.label))

    def _what_counts(self) -> w.Widget:
        rows = []
        for ask in self._asked:
            called = self._labels[ask.id]
            label = tr("{label} · {prompt}", label=called, prompt=ask.prompt)
            box = self._question_boxes[ask.id] = self._points_box(tr("Points for {label}", label=called))
            on_change(box, partial(self._set_points, box))
            rows.append(line(text(label), box))
        for part, label in PLAY.items():
            box = self._play_boxes[part] = self._points_box(tr(label))
            on_change(box, partial(self._set_points, box))
            rows.append(line(text(tr(label)), box))
        share = self._graded.scheme.later_credit
        later = dropdown(
            tr("A later try earns"), [(percent(each), each) for each in sorted({*LATER_SHARES, share})]
        )
        later.value = share
        on_change(later, lambda: self._problem.attempt(lambda: self._change_scheme(later_credit=later.value)))
        self._fill_boxes()
        heading = text(tr("What counts, in points"), "tt-q")
        card = column(heading, self._problem, column(*rows).add_class("tt-counts"), later)
        return card.add_class("tt-card-of").add_class("tt-aside")

    @staticmethod
    def _points_box(label: str) -> w.Text:
        box = text_box(label).add_class("tt-points").add_class("tt-unseen-label")
        box.continuous_update = False
        return box

    def _fill_boxes(self) -> None:
        """Setting one thing can change another's usual points, and a refused number must not stay on show."""
        scheme, self._is_filling = self._graded.scheme, True
        for ask, box in self._question_boxes.items():
            box.value = points_text(scheme.questions.get(ask, 0))
        for part, box in self._play_boxes.items():
            box.value = points_text(getattr(scheme, part))
        self._is_filling = False

    def _set_points(self, box: w.Text) -> None:
        def store() -> None:
            points = _typed_points(box) if box.value.strip() else 0
            self._change_scheme(
                {ask: points for ask, each in self._question_boxes.items() if each is box},
                **{part: points for part, each in self._play_boxes.items() if each is box},
            )

        if not self._is_filling:
            self._problem.attempt(store)
            self._fill_boxes()

    def _change_scheme(self, questions: dict[str, float] | None = None, **parts: Any) -> None:
        """Only what the teacher has set is stored, so writing still begins to count when it is first graded."""
        with self._database.changing() as db:
            scheme = grades.scheme_of(db, self._session)
            changed = replace(scheme, questions={**scheme.questions, **(questions or {})}, **parts)
            grades.set_scheme(db, self._session, changed)
        self._show_grades()


def _cell(points: float | None) -> str | float:
    return "" if points is None else round(points, 2)


def _reasoning(grade: Grade) -> str:
    main = max(grade.work.scores, key=lambda scored: scored.judged, default=None)
    return "" if main is None or main.percent is None else percent(main.percent / 100)


def _typed_points(box: w.Text) -> float:
    if not box.value.strip():
        raise ToolkitError(tr("Type the points first."))
    return read_number(box.value)
