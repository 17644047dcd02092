"""A lesson at one computer, which students use in turn. It knows nothing of Jupyter."""

from toolkit.drill.logbook import open_logbook
from toolkit.drill.screen import PracticeScreen
from toolkit.drill.subjects import Subject
from toolkit.lessons.desk import Desk
from toolkit.lessons.lesson import Lesson, Step
from toolkit.lessons.pupil_work import LessonWork
from toolkit.lessons.screen import hand_in, navigation
from toolkit.lessons.screen.analysis import own_analysis
from toolkit.lessons.screen.desk_answers import DeskAnswers
from toolkit.lessons.screen.desk_screen import DeskScreen
from toolkit.lessons.screen.hard_words import with_glossary
from toolkit.lessons.screen.own_play import OwnPlay
from toolkit.lessons.screen.step import step_parts
from toolkit.lessons.translation import shown_label, shown_lesson
from toolkit.scene import Button, Command, Group, Line, Notice, Page, Part, Text
from toolkit.text import current_language, speaking, tr, tr_later
from toolkit.text.language import ENGLISH

# No step can have this id.
HAND_IN = "(hand in)"


class LessonPlayer(DeskScreen[OwnPlay]):
    def __init__(self, lesson: Lesson, desk: Desk) -> None:
        super().__init__(desk)
        self.lesson, self._answers = lesson, DeskAnswers(desk)
        self._way_back = Button("lesson", tr_later("← Lesson"), command=Command(self._stand_up))
        self.open_logbook = open_logbook
        self.is_preview = False

    def _new_tables(self, work: LessonWork) -> OwnPlay:
        return OwnPlay(self.lesson, work, self._way_back)

    def lay_out(self) -> Page:
        lesson, work = self.lesson, self._desk.work
        alerts = [alert for alert in (self.alert, work.damage, work.warning) if alert]
        title = shown_lesson(lesson).full_title
        if not work.pupil:
            return self._name_page(title, tr("Who is working?"), tr("Start the lesson"), alerts)
        labels = navigation.step_labels(lesson, self._answers) | {HAND_IN: tr("Hand in")}
        if work.step == HAND_IN:
            here, prompt, parts, is_ready = HAND_IN, tr("Hand in your work"), self._hand_in_parts(), False
        else:
            step = lesson.step(work.step)
            here, prompt = step.id, shown_label(lesson, step)
            parts = step_parts(self, lesson, step, self._answers, self._more(step))
            is_ready = (
                bool(self._tables.finished)
                if step.kind == "play"
                else navigation.is_done(step, self._answers)
            )
        page = Page(
            title=title,
            prompt=prompt,
            tools=self._tools(),
            parts=parts,
            footer=navigation.step_buttons(self, labels, here, self._turn_to, is_ready=is_ready),
            alerts=alerts,
            wide=True,
            step=here,
            student=work.folder.name,
            progress=navigation.progress(labels, here),
        )
        return page if here == HAND_IN else with_glossary(page, lesson, step)

    def _tools(self) -> list[Button]:
        return [] if self.is_preview else [self._not_me()]

    def _more(self, step: Step) -> list[Part]:
        if step.kind == "play":
            return self._tables.parts(self, self._sit_down)
        if step.kind == "practice":
            start = self.button(
                "practice", tr("Start practicing"), lambda: self._practice(step), primary=True
            )
            return [Line([start])]
        if step.kind == "analysis" or step.analysis:
            return own_analysis(step, self.lesson.game, self._tables.reviews())
        return []

    def _turn_to(self, step: str) -> None:
        """A draft that needs no check counts as the answer once its page is turned."""
        self._answers.give_drafts(ask for ask in self.lesson.questions if ask.key is None)
        self._desk.turn_to(step)

    def _practice(self, step: Step) -> None:
        screen = PracticeScreen(Subject(self.lesson.game, lambda *_: {}, step.only))
        logbook = self.open_logbook(self._desk.work.pupil, screen.subject.syllabus.key)
        screen.join_lesson(logbook, self._way_back)
        self.activity = screen

    def _hand_in_parts(self) -> list[Part]:
        games, is_handed_in = len(self._tables.finished), self._desk.handed_in
        parts: list[Part] = []
        summary, *steps_left = hand_in.loose_ends(self, self.lesson, self._answers, games, self._turn_to)
        buttons = [
            self.button("download", tr("Download my answers"), self._download, primary=not is_handed_in),
            self.button("done", tr("I'm done"), self._desk.put_away, primary=is_handed_in),
        ]
        if is_handed_in:
            advice = tr("Give the file to your teacher, then press {button}.", button=tr("I'm done"))
            parts.append(Notice(tr("Downloaded"), advice, "good"))
        else:
            parts.append(Text(tr("One file holds your answers and your finished games."), "quiet"))
        if current_language() != ENGLISH:
            parts.append(
                Text(
                    tr("The file is for your teacher, so it is in English. Your own words stay as they are."),
                    "quiet",
                )
            )
        return [Group([summary, *parts, Line(buttons), *steps_left], look="plain")]

    def _download(self) -> None:
        lesson = self.lesson
        self._answers.give_drafts(lesson.questions)
        with speaking(ENGLISH):
            data = hand_in.hand_in_data(lesson.full_title, lesson.questions, self._desk)
        self.downloads.append(
            hand_in.hand_in_file(data | {"lesson_id": lesson.id, "edition": lesson.edition})
        )
        self.alert = hand_in.games_warning(data)
        self._desk.note_hand_in()
