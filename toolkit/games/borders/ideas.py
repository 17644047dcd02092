"""Each pair of places is one thing to know: whether they border."""

from collections.abc import Mapping
from functools import cached_property

from toolkit.atlas.drawing import Links, Paint, draw
from toolkit.games.borders.game import Borders
from toolkit.games.borders.journey.terrain import unasked
from toolkit.games.borders.place_names import called, card_name
from toolkit.games.borders.practice.syllabus import family
from toolkit.games.borders.reasons import fact, is_water, reason, subject_and_object, verdict
from toolkit.games.definition import Finding
from toolkit.games.ideas import Idea, IdeaId, Ideas
from toolkit.scene import Board
from toolkit.text import tr

OTHER_OPTIONS = 3
# Any other kind of border, such as a corner, would make a trick question.
PLAIN = ("land", "listed", "coast")


class BorderIdeas(Ideas):
    topic = "geography"
    narrowing = ("region", "places")
    game: Borders

    def tested_by(self, finding: Finding) -> IdeaId | None:
        places, pair = self.game.atlas.places, frozenset(finding.subject)
        if len(pair) != 2 or not pair <= places.keys() or pair in self._unfair:
            return None
        return self._family, *sorted(places[place].drawn_as for place in pair)

    def idea(self, name: IdeaId) -> Idea | None:
        pair, game = self._pair(name), self.game
        if pair is None:
            return None
        prompt, options, right = self._question(*pair)
        why = f"{fact(game, *pair)} {reason(game, *pair)}"
        return Idea(verdict(game, *pair), prompt, options, options.index(right), why)

    def label(self, name: IdeaId) -> str | None:
        pair = self._pair(name)
        return verdict(self.game, *pair) if pair else None

    def practice(self, name: IdeaId) -> list[str]:
        return [f"{topic}:{place}" for topic in ("neighbors", "find") for place in name[1:]]

    def chart(self, missed: Mapping[IdeaId, int]) -> Board | None:
        counts = {pair: count for name, count in missed.items() if (pair := self._pair(name))}
        if not counts:
            return None
        most, touches = max(counts.values()), self.game.deck.touches
        places = sorted({place for pair in counts for place in pair})
        atlas = self.game.atlas
        land = [place for place in places if place not in atlas.waters and place not in atlas.surroundings]
        return draw(
            atlas,
            description=tr(
                "Solid lines are borders that were missed. Dotted lines join places that do not touch."
            ),
            paints=dict.fromkeys(land, Paint("#ffe9a8")),
            named=places,
            close_on=[place for place in places if place not in atlas.waters],
            links=[
                Links([pair], "#c9490f", 1.5 + 3 * count / most, "solid" if touches(*pair) else "dot")
                for pair, count in counts.items()
            ],
        )

    @cached_property
    def _family(self) -> str:
        return family(self.game.atlas)

    @cached_property
    def _unfair(self) -> set[frozenset[str]]:
        return unasked(self.game.atlas)

    @cached_property
    def _names(self) -> dict[str, str]:
        """The deck's places, by their names before any renaming."""
        places = self.game.atlas.places
        return {places[name].drawn_as: name for name in self.game.deck.places if name in places}

    def _pair(self, name: IdeaId) -> tuple[str, str] | None:
        """Land comes before water."""
        if not self._names.keys() >= set(name[1:]):
            return None
        first, second = sorted(map(self._names.__getitem__, name[1:]), key=lambda p: is_water(self.game, p))
        return first, second

    def _question(self, first: str, second: str) -> tuple[str, list[str], str]:
        """Its prompt, its options, and the right one. It is yes or no only where the map has too few other options."""
        game, touches = self.game, self.game.deck.touches(first, second)
        for place, answer in ((second, first), (first, second)):
            others = self._near_misses(place) if touches else self._plain_neighbors(place)
            alike = [other for other in others if is_water(game, other) == is_water(game, answer)]
            # Those beside the answer are the hardest to tell from it.
            alike.sort(key=lambda other: (not game.deck.touches(other, answer), other))
            if len(alike) < 2:
                continue
            if touches:
                prompt = tr("Which of these borders {place}?", place=called(game, place))
            else:
                prompt = tr("Which of these does NOT border {place}?", place=called(game, place))
            options = [card_name(game, each) for each in sorted([answer, *alike[:OTHER_OPTIONS]])]
            return prompt, options, card_name(game, answer)
        yes, no = tr("Yes"), tr("No")
        prompt = tr(
            "Is this true? {card} borders {place}.",
            **subject_and_object(game, first, second),
        )
        return prompt, [yes, no], yes if touches else no

    def _plain_neighbors(self, place: str) -> set[str]:
        pairs = self.game.atlas.pairs
        return {
            other
            for other in self.game.deck.neighbours[place]
            if (pair := pairs.get(frozenset((place, other)))) and pair.kind in PLAIN
        }

    def _near_misses(self, place: str) -> set[str]:
        """Two steps away overland, and beyond dispute. Two places on one lake may meet in the water."""
        game = self.game
        near = game.deck.neighbours
        lakes = {
            water for water in game.atlas.waters & near[place] if game.atlas.places[water].kind == "lake"
        }
        return {
            far
            for other in near[place] - game.atlas.waters
            for far in near[other] - near[place] - {place}
            if (ends := frozenset((place, far))) not in game.atlas.pairs and ends not in self._unfair
            if not lakes & near[far]
        }
