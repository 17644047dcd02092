"""The site's plain pages, one for each game, lesson and practice, and the start page that lists them."""

import base64
import hashlib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from toolkit import games
from toolkit.atlas import BUILT_IN
from toolkit.lessons import built_in, catalog, units
from toolkit.lessons.lesson import Lesson
from toolkit.lessons.translation import shown_lesson, shown_unit
from toolkit.lessons.units import Unit
from toolkit.publish.site import addresses, cards, offline, opening
from toolkit.publish.site.files import write_folder
from toolkit.publish.site.translation import SiteTranslation
from toolkit.scene import bundle
from toolkit.scene.renderer_words import renderer_words
from toolkit.table.shared_device import QUIET_AFTER_HAND_IN, QUIET_WITH_A_NAME, QUIET_WITH_NO_NAME
from toolkit.text import current_language, speaking, tr, tr_later
from toolkit.text.language import ENGLISH, current_locale, languages, name_of
from toolkit.text.markup import render_html

HERE = Path(__file__).parent
IN_JUPYTERLITE = "app/notebooks/index.html?path="
TOOLS = "notebooks/reasoning.ipynb"
# Plotly and the renderer set styles on elements, and plotly is run from a blob once it has been unzipped.
POLICY = (
    "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval' 'sha256-{early}'; worker-src 'self'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; connect-src 'self' data:; "
    "base-uri 'none'; form-action 'none'"
)


@dataclass(frozen=True)
class PlainPage:
    """`kind` and `name` say what to show, as `standalone.screens.screen_for` takes them."""

    kind: str
    name: str
    title: str
    address: str
    lesson: Lesson | None = None

    @property
    def shown_title(self) -> str:
        if not self.lesson:
            return tr(self.title)
        shown = shown_lesson(self.lesson)
        return shown.title if self.kind == "own" else shown.full_title

    @property
    def game_titles(self) -> list[str]:
        """Of the games that it may show."""
        if self.lesson:
            return [self.lesson.game.title]
        if self.kind == "practice":
            return [title for title in games.CATALOG if games.definition_named(title).practice]
        return [self.name] if self.kind == "game" else list(games.CATALOG)


def plain_pages(own_lessons: Mapping[str, Lesson] | None = None) -> list[PlainPage]:
    """`own_lessons` are a teacher's, by slug."""
    return [
        *(
            PlainPage("own", slug, lesson.title, f"own-{slug}.html", lesson)
            for slug, lesson in (own_lessons or {}).items()
        ),
        *(PlainPage("game", title, title, f"{title.lower()}.html") for title in games.CATALOG),
        PlainPage("practice", "", tr_later("Practice"), "practice.html"),
        *(
            PlainPage("lesson", lesson.id, lesson.full_title, addresses.of_lesson(lesson), lesson)
            for lesson in map(built_in.with_id, built_in.ids())
        ),
        PlainPage("file", "", tr_later("Open a lesson file"), "open.html"),
    ]


def write(
    site: Path, pages: list[PlainPage], runtime: dict[str, Any], notebooks: Collection[str] = ()
) -> None:
    """`notebooks` are the paths of those that the site's JupyterLite has."""
    early = bundle.modules("site-early.js")["site-early.js"]
    scripts = _write_scripts(site)
    common = {
        "early": early,
        "policy": POLICY.format(early=base64.b64encode(hashlib.sha256(early.encode()).digest()).decode()),
        "scripts": scripts,
        "pictures": _write_pictures(site, pages),
    }
    settings = {
        "runtime": runtime,
        "worker": scripts["site-worker.js"],
        "quiet": {
            "moments": [QUIET_AFTER_HAND_IN, QUIET_WITH_A_NAME, QUIET_WITH_NO_NAME],
            "patience": QUIET_WITH_A_NAME,
        },
    }
    all_units = [unit for name in units.ids() for unit in units.on_each_map(name)]
    makers: dict[str, Callable[..., str]] = {
        "index.html": partial(_start_page, pages, notebooks),
        **{addresses.of_unit(unit): partial(_unit_page, unit) for unit in all_units},
        **{page.address: partial(_plain_page, page, settings) for page in pages},
    }
    offers: dict[str, list[dict[str, str]]] = {address: [_offer(ENGLISH, address)] for address in makers}
    lists = {}
    for language in languages()[1:]:
        translation = SiteTranslation(site, language)
        needs = {page.address: _needs(page, translation) for page in pages}
        for address, make in makers.items():
            own = {"needs": needs[address]} if address in needs else {}
            with speaking(language):
                translated = make(languages=[], **own, **common)
            written = translation.write_page(address, translated, own.get("needs", ()))
            offers[address].append(_offer(language, written))
        lists[language] = translation.write_list()
    with speaking(ENGLISH):
        html = {address: make(languages=offers[address], **common) for address, make in makers.items()}
    other_maps = [
        [addresses.of_unit(unit), *map(addresses.of_lesson, unit.parts)]
        for unit in all_units
        if unit.map != units.unit(unit.id).map
    ]
    offline.write(site, html, other_maps, lists)


def _offer(language: str, address: str) -> dict[str, str]:
    """As `Site.Language` in `scene/web/site.d.ts` declares."""
    with speaking(language):
        return {
            "code": language,
            "name": name_of(language),
            "address": address,
            "menu": tr("Language"),
            "failed": tr("The download did not finish. Check the wifi, then try again."),
            "again": tr("Try again"),
        }


def _needs(page: PlainPage, translation: SiteTranslation) -> list[str]:
    """The addresses of what its Python needs."""
    parts = translation.parts_for(page.game_titles, has_figures=page.kind not in ("game", "practice"))
    return [*parts, translation.write_phrasebook(page.lesson)] if page.lesson else parts


def _start_page(pages: list[PlainPage], notebooks: Collection[str], **common: Any) -> str:
    tools = IN_JUPYTERLITE + TOOLS if TOOLS in notebooks else ""
    return render_html(HERE / "start.html", sections=_sections(pages, notebooks), tools=tools, **common)


def _unit_page(unit: Unit, **common: Any) -> str:
    maps = [
        (tr(BUILT_IN[each.map]), addresses.of_unit(each), each.map == unit.map)
        for each in units.on_each_map(unit.id)
        if each.map
    ]
    return render_html(
        HERE / "unit.html",
        unit=shown_unit(unit),
        maps=maps,
        address_of=addresses.of_lesson,
        shown_lesson=shown_lesson,
        **common,
    )


def _plain_page(page: PlainPage, settings: dict[str, Any], needs: Sequence[str] = (), **common: Any) -> str:
    shown = {"kind": page.kind, "name": page.name, "language": current_language()}
    own = {"page": shown, "words": _words(), "needs": needs}
    return render_html(
        HERE / "page.html",
        page=page,
        opening=_opening(page),
        modules=bundle.modules("site-page.js"),
        settings=settings | own,
        **common,
    )


def _write_scripts(site: Path) -> dict[str, str]:
    sources = {"site.css": bundle.site_styles(), "page.css": f"{bundle.styles()}\n{bundle.site_styles()}"}
    for entry in ("site-page.js", "site-worker.js", "site-start.js"):
        sources |= bundle.modules(entry)
    return write_folder(site, {name: source.encode() for name, source in sources.items()})


def _write_pictures(site: Path, pages: list[PlainPage]) -> dict[str, str]:
    """The address of each, by that of its page."""
    names = {page.address: Path(page.address).stem for page in pages if page.kind in ("game", "practice")}
    written = write_folder(site, {f"{name}.webp": cards.small_picture(name) for name in names.values()})
    return {address: written[f"{name}.webp"] for address, name in names.items()}


def _opening(page: PlainPage) -> opening.Opening:
    if page.lesson:
        return opening.of_lesson(page.lesson)
    if page.kind == "game":
        return opening.of_game(page.name)
    return opening.of_practice() if page.kind == "practice" else opening.of_lesson_file()


def _sections(pages: list[PlainPage], notebooks: Collection[str]) -> dict[str, list[cards.StartCard]]:
    own, playing, addressed = [], [], {page.address for page in pages}
    for page in pages:
        if page.kind == "game":
            playing.append(cards.of_game(page.name, page.address))
        elif page.kind == "practice":
            playing.append(cards.of_practice(page.address))
        elif page.kind == "own" and page.lesson:
            own.append(cards.of_lesson(page.lesson, page.address, ""))
    lessons = [
        cards.of_lesson(lesson, addresses.of_lesson(lesson), _notebook(lesson, notebooks))
        for lesson in built_in.lessons()
        if addresses.of_lesson(lesson) in addressed
    ]
    whole_units = [unit for unit in units.units() if addresses.of_lesson(unit.task) in addressed]
    return {
        tr("From your teacher"): own,
        tr("Units"): [cards.of_unit(unit, addresses.of_unit(unit)) for unit in whole_units],
        tr("Games and practice"): playing,
        tr("Lessons"): lessons,
    }


def _notebook(lesson: Lesson, notebooks: Collection[str]) -> str:
    path = catalog.students_path(lesson)
    return IN_JUPYTERLITE + path if path in notebooks and any(step.code for step in lesson.steps) else ""


def _words() -> dict[str, Any]:
    """As `Site.Words` in `scene/web/site.d.ts` declares. The page fills in the megabytes."""
    return {
        "renderer": renderer_words(),
        "locale": current_locale().replace("_", "-"),
        "arrived": tr("{arrived} of {total} MB", arrived="{arrived}", total="{total}"),
        "starting": tr("Starting…"),
        "stalled": tr("Nothing has arrived for a while. Check the wifi, then wait or try again."),
        "not_downloaded": tr("The download did not finish. Check the wifi, then try again."),
        "not_started": tr(
            "This page could not start. Close other tabs, or update the browser, then try again."
        ),
        "stopped": tr("This page has stopped. Try again to go back to your saved work."),
        "slow": tr("Still working…"),
    }
