import json
import math
import subprocess
import sys
from importlib.resources import files
from itertools import combinations
from random import Random

import networkx as nx
import pytest

import toolkit as tk
from scripts.maps import RULINGS
from toolkit.atlas import BUILT_IN
from toolkit.atlas.drawing import Paint, draw
from toolkit.atlas.outlines import BOARD
from toolkit.games.borders.reasons import reason, verdict
from toolkit.sheets import built_in

every_map = pytest.mark.parametrize("name", BUILT_IN)
CONTINENTS = ["africa", "asia", "europe", "north-america", "south-america"]

# Where the `countryinfo` package, which owes nothing to Natural Earth, disagrees with our table.
ONLY_THEIRS = {
    "AFG-IND": "India's claim in Kashmir, where Pakistan has control",
    "ALB-SRB": "it has no Kosovo",
    "BTN-MMR": "an error: India lies between them",
    "CYP-GBR": "the British base areas, which are an overseas territory",
    "IND-LKA": "the Palk Strait lies between them",
    "IRN-KWT": "an error: Iraq lies between them",
    "SSD-TCD": "an error: Sudan and the Central African Republic lie between them",
}
ONLY_OURS = {
    "ALB-XKX": "it has no Kosovo",
    "MKD-XKX": "it has no Kosovo",
    "CAN-GRL": "Hans Island was divided in 2022",
    "BRA-FRA": "it gives this border to French Guiana",
}


def land_borders(atlas):
    codes = {name: place.code for name, place in atlas.places.items() if name not in atlas.waters}
    return set(codes.values()), {
        "-".join(sorted(map(codes.get, p))) for p in atlas.borders() if set(p) <= codes.keys()
    }


@pytest.fixture(scope="module")
def second_source():
    countries = [json.loads(file.read_bytes()) for file in (files("countryinfo") / "data").glob("*.json")]
    return {
        "-".join(sorted((c["ISO"]["alpha3"], near))) for c in countries for near in c.get("borders") or ()
    }


@pytest.mark.parametrize("name", [*CONTINENTS, "world"])
def test_land_borders_agree_with_a_second_source_but_for_the_explained_pairs(name, second_source):
    codes, ours = land_borders(tk.read_map(name))

    def on_this_map(pairs):
        return {pair for pair in pairs if set(pair.split("-")) <= codes}

    assert on_this_map(second_source) - ours == on_this_map(ONLY_THEIRS)
    assert ours - second_source == on_this_map(ONLY_OURS)


def test_world_has_the_193_members_and_2_observer_states_of_the_un_and_44_landlocked_countries():
    world = tk.read_map("world")
    countries = [name for name, place in world.places.items() if place.kind == "country"]
    coastal = [c for c in countries if any(world.places[near].kind == "sea" for near in world.graph[c])]
    assert (len(countries), len(countries) - len(coastal)) == (195, 44)


@pytest.mark.parametrize("name", CONTINENTS)
def test_a_country_with_a_coast_has_a_sea_on_every_map(name):
    """Or a ruling would call it landlocked."""
    atlas, world = tk.read_map(name), tk.read_map("world")
    for country in atlas.places.keys() & world.places.keys() - atlas.waters:
        here, there = (any(m.places[near].kind == "sea" for near in m.graph[country]) for m in (atlas, world))
        assert here == there, country


def test_every_ruling_is_in_a_table():
    tables = [tk.read_map(name).pairs for name in BUILT_IN]
    for row in built_in(RULINGS):
        assert (row["kind"], row["note"]) in [table.get(frozenset((row["a"], row["b"]))) for table in tables]


@every_map
def test_map_and_its_regions_are_connected_and_playable(name):
    atlas = tk.read_map(name)
    assert nx.is_connected(atlas.graph)
    assert len({place.code for place in atlas.places.values()}) == len(atlas.places)
    for region, places in atlas.regions.items():
        assert nx.is_connected(atlas.graph.subgraph(places))
        assert tk.Borders(map=name, region=region).deck.places == places
    tk.check_game(tk.Borders(map=name, seats=3, quick=True), games=1)


@every_map
def test_every_place_has_a_card_and_can_be_tapped(name):
    atlas = tk.read_map(name)
    outlines = atlas.outlines
    assert all(outlines.cards[place]["path"] for place in atlas.places)
    for place in atlas.places:
        assert place in outlines.targets or outlines.place_at(*outlines.centres[place]) == place
    assert len({tuple(outlines.centres[place]) for place in atlas.places}) == len(atlas.places)
    assert {shape.place for shape in outlines.shapes} >= atlas.places.keys()


@pytest.mark.parametrize(
    ("name", "here"),
    [("world", "Vatican City"), ("world", "China"), ("europe", "Austria"), ("asia", "Jordan")],
)
def test_current_place_and_its_neighbours_are_named_in_full_however_crowded_the_map(name, here):
    atlas = tk.read_map(name)
    painted = {here, *atlas.graph[here]} - atlas.waters
    board = draw(
        atlas, description="", paints=dict.fromkeys(painted, Paint("red")), named=atlas.places, focus=here
    )
    assert {text.replace("<br>", " ") for trace in board.traces for text in trace.get("text", ())} >= painted


@pytest.mark.parametrize(
    ("name", "a", "b", "words"),
    [
        ("europe", "Poland", "Russia", "Poland borders Russia. They meet at Kaliningrad"),
        ("europe", "Netherlands", "North Sea", "The Netherlands has a coast on the North Sea."),
        ("europe", "Belgium", "Atlantic Ocean", "A sea with its own card is not part of an ocean here."),
        ("europe", "Croatia", "Mediterranean Sea", "the Adriatic Sea, which counts as part of"),
        ("world", "Spain", "Morocco", "Spain borders Morocco. They meet at Ceuta"),
        ("world", "France", "Brazil", "France borders Brazil. They meet in French Guiana"),
        ("world", "Italy", "Tunisia", "Both touch the Mediterranean Sea, but they do not meet."),
        ("africa", "Botswana", "Zambia", "Botswana borders Zambia."),
        ("africa", "Namibia", "Zimbabwe", "Namibia does not border Zimbabwe. They miss each other"),
        ("africa", "Mali", "Atlantic Ocean", "Mali is landlocked"),
        ("africa", "Ghana", "Benin", "Between them lie Burkina Faso and Togo."),
        ("canada", "Nunavut", "Newfoundland and Labrador", "Killiniq Island"),
        ("canada", "Nunavut", "Saskatchewan", "only at a point"),
    ],
)
def test_ruling_explains_a_special_pair(name, a, b, words):
    game = tk.Borders(map=name)
    assert words in f"{verdict(game, a, b)}. {reason(game, a, b)}"


@every_map
def test_any_pair_has_a_reason_that_is_a_sentence(name):
    game = tk.Borders(map=name)
    for a, b in Random(1).sample(list(combinations(game.deck.places, 2)), 60):
        text = reason(game, a, b)
        assert text[0].isupper() and text.endswith(".") and "  " not in text and "earlier table" not in text


def test_drawing_the_world_imports_nothing_heavy():
    code = "import sys, toolkit as tk"
    code += "; from toolkit.games.borders.board import map_board as draw"
    code += "; draw(tk.Match(tk.Borders(map='world', help='open')).view(0), None, None)"
    code += "; sys.exit(bool({'numpy', 'pandas', 'shapely'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@every_map
def test_a_tiny_place_does_not_take_a_tap_on_the_middle_of_its_neighbor(name):
    outlines = tk.read_map(name).outlines
    reach = 9 * (outlines.frame[2] - outlines.frame[0]) / BOARD[0]
    taken = [
        (place, target)
        for place in outlines.centres.keys() - set(outlines.targets)
        for target in outlines.targets
        if math.dist(outlines.centres[place], outlines.centres[target]) <= reach
    ]
    assert taken == []
