"""Makes a review lesson or a practice set from what is still missed, among the teacher's own lessons."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, zip_longest
from string import ascii_lowercase

from toolkit.classroom.classes.attachments import digest_of
from toolkit.classroom.classes.missed import FromGame, FromQuestion, MissedThing, Setups
from toolkit.classroom.classes.review_translation import review_phrasebook
from toolkit.engine import Game, ToolkitError
from toolkit.games import definition_named, first_offered
from toolkit.lessons import built_in
from toolkit.lessons.checks import mistakes
from toolkit.lessons.editing import limits, storage
from toolkit.lessons.editing.draft import LessonDraft
from toolkit.lessons.lesson import Lesson, MapView
from toolkit.lessons.lesson_data import FORMAT, Data, from_data, game_data
from toolkit.text import speaking, tr, tr_later
from toolkit.text.formats import day
from toolkit.text.language import languages

MOST_QUESTIONS, MOST_PRACTICED, PRACTICE_QUESTIONS = 10, 10, 4


def review_lesson(missed: Sequence[MissedThing], setups: Setups, class_name: str) -> Lesson:
    """Practice and a game, and then the most missed things as questions. `missed` are of one topic."""
    game = _game(missed, setups)
    questions = _questions(missed, setups, game)[:MOST_QUESTIONS]
    if not questions:
        raise ToolkitError(
            tr(
                "None of these can be asked again, since they came from a worksheet or a map that is not kept."
            )
        )
    opening = tr(
        "Today you get another try at some things that were missed. Mistakes show you what to learn next."
    )
    steps = [
        {"id": "start", "kind": "text", "section": tr("Review"), "title": tr("Another try"), "text": opening},
        *_practice(missed, game, minutes=8),
        {"id": "play", "kind": "play", "section": tr("Play"), "title": tr("Play a game"), "minutes": 15},
        *questions,
        {
            "id": "exit",
            "kind": "question",
            "section": tr("Reflect"),
            "title": tr("Exit ticket"),
            "minutes": 4,
            "note": tr("Look for one earlier mistake, the right answer, and a reason that would work again."),
            "question": {
                "kind": "write",
                "prompt": tr(
                    "Choose one thing that you used to get wrong. What is right, and how do you know?"
                ),
            },
        },
    ]
    title = partial(_title, tr_later("{topic} review, {day}: {name}"), missed, class_name)
    return _saved(title, missed, setups, game, steps)


def practice_set(missed: Sequence[MissedThing], setups: Setups, class_name: str) -> Lesson:
    """Practice on just those places or issues, and a few questions that show whether it worked."""
    from_games = [each for each in missed if each.practice]
    game = _game(from_games, setups)
    practice = _practice(from_games, game, minutes=10)
    if not practice:
        raise ToolkitError(tr("Only places and civics issues can be practiced alone. Make a review lesson."))
    questions = _questions(_of_family(from_games), setups, game)[:PRACTICE_QUESTIONS]
    title = partial(_title, tr_later("{topic} practice, {day}: {name}"), missed, class_name)
    return _saved(title, missed, setups, game, [*practice, *questions])


def _title(message: str, missed: Sequence[MissedThing], class_name: str) -> str:
    """A lesson is kept outside the class and shown to everyone, so it names no student."""
    topic = tr(missed[0].thing.topic)[:20]
    return tr(message, topic=topic, day=day(time.time()), name=class_name)[: limits.LABEL]


def _of_family(missed: Sequence[MissedThing]) -> list[MissedThing]:
    """Those from the one map, deck, or game in which the most is missed."""
    families: dict[tuple[str, str], list[MissedThing]] = {}
    for each in missed:
        if isinstance(source := each.thing.source, FromGame):
            families.setdefault((source.title, source.idea[0]), []).append(each)
    return max(families.values(), key=lambda family: sum(len(each.students) for each in family), default=[])


def _game(missed: Sequence[MissedThing], setups: Setups) -> Game:
    """As the class played it."""
    played = Counter(_setup(each) for each in _of_family(missed) or missed)
    games = (setups.game(setup) for setup, _ in played.most_common() if setup)
    return next(filter(None, games), None) or first_offered("Borders")


def _setup(missed: MissedThing) -> str:
    source = missed.thing.source
    return (
        source.setup
        if isinstance(source, FromGame)
        else source.session.about.get("game", {}).get("setup", "")
    )


def _practice(missed: Sequence[MissedThing], game: Game, minutes: int) -> list[Data]:
    """No step, if the game has no practice on any of them."""
    syllabus = definition_named(game.title).practice
    if syllabus is None:
        return []
    known = {item.id for topic in syllabus(game).topics.values() for item in topic.items}
    items = (item for each in _of_family(missed)[:MOST_PRACTICED] for item in each.practice)
    only = [item for item in dict.fromkeys(items) if item in known]
    step = {
        "id": "practice",
        "kind": "practice",
        "section": tr("Practice"),
        "title": tr("Practice what was missed"),
        "text": tr("Do a round or two on your own. Anything that you miss will come back."),
        "minutes": minutes,
        "only": only,
    }
    return [step] if only else []


def _questions(missed: Sequence[MissedThing], setups: Setups, game: Game) -> list[Data]:
    """Games' and lessons' take turns, since everyone meets a question and only a few meet any one border."""
    from_games = [each for each in missed if each.is_from_game][: 2 * MOST_QUESTIONS]
    from_lessons = [each for each in missed if not each.is_from_game][: 2 * MOST_QUESTIONS]
    steps, prompts = [], set()
    for each in filter(None, chain(*zip_longest(from_games, from_lessons))):
        source = each.thing.source
        step = (
            _asked_again(source, setups, game) if isinstance(source, FromQuestion) else _about(source, setups)
        )
        if step is None:
            continue
        step |= {"id": each.thing.id, "section": tr("Check")}
        # Two questions about one place's neighbors could give each other away.
        if step["question"]["prompt"] not in prompts and _is_sound(step, game):
            prompts.add(step["question"]["prompt"])
            steps.append(step)
    return steps


def _about(source: FromGame, setups: Setups) -> Data | None:
    ideas = setups.ideas(source.setup)
    idea = ideas.idea(source.idea) if ideas else None
    if idea is None:
        return None
    options = [
        {"id": letter, "text": text} for letter, text in zip(ascii_lowercase, idea.options, strict=False)
    ]
    question = {"prompt": idea.prompt, "options": options, "answer": ascii_lowercase[idea.right]}
    return {"kind": "question", "question": question | {"kind": "choice", "explanation": idea.why}}


def _asked_again(source: FromQuestion, setups: Setups, game: Game) -> Data | None:
    """With its own picture. None if the session did not keep it, or if it needs some other map of the teacher's."""
    about = source.session.about
    kept = about.get("steps", {}).get(source.question)
    if kept is None or "answer" not in kept["question"]:
        return None
    step = {name: part for name, part in kept.items() if name not in ("title", "minutes")}
    step["question"] = {name: part for name, part in kept["question"].items() if name != "prediction"}
    if "image" in step:
        step["image"] = setups.attachment(step["image"])
    if ("map" in step or step["question"].get("on_map")) and not step.get("map", {}).get("map"):
        earlier = setups.game(about["game"]["setup"])
        if earlier is None:
            return None
        atlas = MapView().atlas(earlier)
        if atlas != MapView().atlas(game):
            if not atlas.is_built_in:
                return None
            step["map"] = step.get("map", {}) | {"map": atlas.name}
    return step


def _is_sound(step: Data, game: Game) -> bool:
    """A teacher's card can be too long for a question, and a place can have left the map."""
    data = FORMAT.header | {
        "id": "trial",
        "title": "trial",
        "game": {"title": "", "options": {}},
        "steps": [step],
    }
    try:
        FORMAT.check(data)
        return not mistakes(from_data(data, game, built_in.code_named))
    except ToolkitError:
        return False


def _saved(
    title: Callable[[], str], missed: Sequence[MissedThing], setups: Setups, game: Game, steps: list[Data]
) -> Lesson:
    """Its id comes from its content, so a second press finds the same lesson, with any changes made to it since."""
    data: Data = {
        "title": title(),
        "subject": missed[0].thing.topic[: limits.LABEL],
        "objective": tr("Students get right what they missed the last time."),
        "minutes": sum(step.get("minutes", 1) for step in steps),
        "game": game_data(game),
        "steps": steps,
    }
    lesson_id, phrasebooks = f"review-{digest_of(data)[:12]}", {}
    for language in languages()[1:]:
        with speaking(language):
            phrasebooks[language] = review_phrasebook(data, title(), missed, setups)
    draft = LessonDraft(FORMAT.header | {"id": lesson_id} | data | {"phrasebooks": phrasebooks}, game)
    for own in storage.stored():
        if own.id == draft.lesson.id:
            return storage.load(own.path).lesson
    storage.save(draft)
    return draft.lesson
