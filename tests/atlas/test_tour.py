"""A map's tour tells what is drawn, and no more."""

import json
import re

import pytest

import toolkit as tk
from tests.atlas import files
from tests.drill.students import SCHOOL, Student, network
from tests.games.borders.journey.trips import answer, journey, on_tennessee, perfect_stop
from tests.text.pseudo import english_in
from toolkit.atlas import BUILT_IN
from toolkit.atlas.blank import BlankMap
from toolkit.atlas.drawing import Links, Paint, draw
from toolkit.atlas.network import network as graph_picture
from toolkit.games.borders.journey.screen import screen as journey_screen
from toolkit.games.borders.screen import screen as classic_screen
from toolkit.scene import Board, Choice
from toolkit.scene.board import unplain
from toolkit.scene.wire import encode, find
from toolkit.text import speaking

USA = tk.read_map("usa")
PEOPLE = ["Ana", "Ben"]


def stops(board):
    return {stop["name"]: stop for stop in board.tour.data["stops"]}


def ways(stop, contact="touches it"):
    return {way["label"].split(": ")[0] for way in stop["ways"] if contact in way["label"]}


def mentioned(board, atlas=USA):
    told = json.dumps(board.tour.data, ensure_ascii=False) + board.description
    longest_first = "|".join(map(re.escape, sorted(atlas.places, key=len, reverse=True)))
    return set(re.findall(longest_first, told))


def written(board):
    """The places whose names are on the picture, in full or in short."""
    texts = {unplain(text) for trace in board.traces for text in trace.get("text", ())}
    return {place for place in USA.places if any(s["text"] in texts for s in USA.outlines.labels[place])}


def whole(atlas, **options):
    return draw(atlas, **{"description": "", "paints": {}, "named": atlas.places, **options})


def class_board(level):
    return next(find(Board, journey_screen(on_tennessee(help=level).view(0), {}, PEOPLE)), None)


def classic_board(level):
    match = tk.Match(tk.Borders(help=level), 3)
    return next(find(Board, classic_screen(match.view(0), {}, PEOPLE)), None)


@pytest.mark.parametrize("board_at", [class_board, classic_board])
@pytest.mark.parametrize("level", ["open", "outline"])
def test_tour_names_exactly_the_places_that_the_picture_names(board_at, level):
    board = board_at(level)
    assert mentioned(board) == written(board) == stops(board).keys() & USA.places.keys()
    assert (len(written(board)) == len(USA.places)) == (level == "open")


@pytest.mark.parametrize("board_at", [class_board, classic_board])
def test_no_map_means_no_tour(board_at):
    assert board_at("none") is None


def test_open_map_starts_at_the_current_place_and_gives_its_neighbors_by_direction():
    board = class_board("open")
    here = stops(board)["Tennessee"]
    assert board.tour.data["start"] == here["id"] and "It is the current place." in here["text"]
    assert ways(here) == set(USA.adjacent["Tennessee"])
    assert "Kentucky: touches it to the north" in [way["label"] for way in here["ways"]]
    assert "wider than it is tall" in here["text"] and "coast" not in here["text"]
    assert "It has a coast" in stops(board)["Oregon"]["text"]


def test_fog_leaves_only_the_current_place_and_the_lakes():
    found = stops(class_board("outline"))
    here = found.pop("Tennessee")
    assert not ways(here) and "Fog covers the land on every side." in here["text"]
    assert len(found) == 5 and all(stop["text"].startswith("It is water.") for stop in found.values())


def test_unnamed_shapes_can_be_walked_under_labels_that_stay_put_and_follow_no_alphabet():
    named, blank = stops(whole(USA)), stops(whole(USA, named=()))
    label = {place: f"Shape {named[place]['id']}" for place in USA.places}
    assert ways(blank[label["Kansas"]]) == {label[place] for place in USA.adjacent["Kansas"]}
    assert label["Ohio"] in stops(whole(USA, named=(), close_on=["Ohio", "Indiana"]))
    ids = [int(stop["id"]) for stop in blank.values()]
    assert ids == sorted(ids) and sorted(label, key=lambda place: int(named[place]["id"])) != sorted(label)


def test_what_the_eye_cannot_settle_is_not_ruled_on():
    board = class_board("open")
    found = stops(board)
    assert ways(found["Utah"], "too close to tell") == {"New Mexico"}
    # Their border runs through a lake, where the map draws none.
    assert "Illinois" not in found["Michigan"]["text"] and "borders" not in board.description


def test_tour_does_not_read_the_border_table():
    swapped = USA.corrected(add=[("Illinois", "Tennessee")], remove=[("Georgia", "Tennessee")])
    assert whole(swapped).tour.data == whole(USA.corrected()).tour.data


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_place_can_be_chosen_and_none_is_said_to_touch_one_that_it_does_not(name):
    atlas = tk.read_map(name)
    found = stops(whole(atlas, picks="place"))
    assert {stop["pick"] for stop in found.values()} - {""} == set(atlas.places)
    for place in atlas.places:
        assert ways(found[place]) & atlas.places.keys() <= set(atlas.adjacent[place]), place


def test_reveal_tells_the_true_cards_and_the_bluffs():
    match = on_tennessee(help="outline")
    for seat, card in enumerate(["Georgia", "Illinois"]):
        answer(match, seat, card)
    for seat in match.to_move:
        answer(match, seat)
    [board] = journey_screen(match.view(0), {}, PEOPLE).stage
    assert "was true" in stops(board)["Georgia"]["text"] and "was a bluff" in stops(board)["Illinois"]["text"]
    assert mentioned(board) == written(board)


def test_finished_journey_can_be_followed_along_its_route():
    match = tk.Match(journey(), 1)
    while match.view(0).phase == "play":
        perfect_stop(match)
    match.finish()
    view = match.view(0)
    [board] = journey_screen(view, {}, PEOPLE).stage
    assert re.search(f"joins it to [^.]*{view.route[1]}", stops(board)[view.route[0]]["text"])


def test_paints_and_lines_are_told_by_color():
    links = [Links([("Ohio", "Iowa")], "#c9490f", dash="dot")]
    text = stops(whole(USA, paints={"Ohio": Paint("#f2c14e")}, links=links))["Ohio"]["text"]
    assert text.startswith("Its color is gold. A dotted line in orange joins it to Iowa.")


def test_layers_are_told_with_only_the_names_that_are_written():
    africa = tk.read_map("africa")
    board = whole(africa, named=["Egypt"], layers=["capitals", "rivers", "cities", "population"])
    text = stops(board)["Egypt"]["text"]
    assert all(words in text for words in ("Cairo", "Nile", "100–400 people", "dots for large cities"))
    told = json.dumps(board.tour.data)
    assert "unnamed river" in told and "Khartoum" not in told and "Zambezi" not in told
    assert not re.search("star|river|shade|dots", json.dumps(whole(africa).tour.data["stops"]))


def test_blank_map_is_chosen_on_by_the_labels_of_its_list():
    blank = BlankMap(USA, USA.places)
    board = blank.without_names(whole(USA, named=(), picks="place"))
    assert mentioned(board) == set()
    assert {s["pick"]: s["name"] for s in stops(board).values() if s["pick"]} == blank.labels


def test_places_that_can_be_chosen_come_before_the_rest():
    in_play = ["Alabama", "Georgia", "Tennessee"]
    picks = [stop["pick"] for stop in stops(whole(USA, named=(), within=in_play, picks="place")).values()]
    assert sorted(picks[:3]) == in_play and picks[3:] and not any(picks[3:])


def test_a_place_that_runs_off_the_map_is_not_said_to_be_surrounded():
    south = ["Missouri", "Virginia", "Florida", "Louisiana", "West Virginia"]
    cut_off = [s["text"] for s in stops(whole(USA, within=south)).values() if "edge of the map" in s["text"]]
    assert cut_off and not [text for text in cut_off if "on every side" in text]


def test_finding_a_place_can_be_answered_from_the_tour():
    student = Student(tk.Borders())
    topics = student.screen.subject.syllabus.topics
    topic, item = next((key, i) for key, t in topics.items() for i in t.items if "Maine" in i.id)
    student.ask(topic, item.id)
    [board], [choice] = find(Board, student.scene), find(Choice, student.scene)
    assert mentioned(board) == set()
    land = [stop for stop in stops(board).values() if stop["pick"] and "It is water" not in stop["text"]]
    farthest_east = max(
        land,
        key=lambda stop: (
            int(re.search(r"(\d+)% of the way across", stop["text"])[1])
            - int(re.search(r"(\d+)% of the way down", stop["text"])[1])
        ),
    )
    student.press(choice.key, farthest_east["pick"])
    student.press("Check")
    assert student.exercise.right


def test_teachers_own_shapes_are_told_with_no_sea():
    atlas = files.read(*files.grid())
    found = stops(whole(atlas))
    assert all(ways(found[place]) == set(atlas.adjacent[place]) for place in atlas.places)
    assert "coast" not in json.dumps(found)


def test_map_with_no_outlines_is_walked_along_its_lines_unless_fog_hides_them():
    school = network(SCHOOL)
    assert ways(stops(whole(school))["Hall"], "joined") == set(school.adjacent["Hall"])
    fogged = whole(school, named=["Hall"], fog=True)
    assert mentioned(fogged, school) == {"Hall"} and not stops(fogged)["Hall"]["ways"]


def test_graph_is_walked_along_its_edges():
    found = stops(graph_picture(USA, ["Ohio", "Indiana", "Illinois", "Maine"], ["Ohio"], ""))
    assert ways(found["Indiana (IN)"], "joined") == {"Ohio (OH)", "Illinois (IL)"}
    assert "gold" in found["Ohio (OH)"]["text"] and found["Maine (ME)"]["text"] == "No line reaches it."


def test_frame_carries_only_a_key_and_nothing_is_written_until_it_is_asked_for():
    board = class_board("open")
    assert len(encode(board)["tour"]) == 12 and "data" not in vars(board.tour)
    assert board.tour == class_board("open").tour != class_board("outline").tour


def test_tour_is_in_the_language_that_its_map_was_drawn_in(pseudo_language):
    with speaking(pseudo_language):
        board = whole(USA, paints={"Ohio": Paint("#f2c14e")}, layers=["capitals", "rivers", "cities"])
    walk = board.tour.data
    said = [walk["about"], *(f"{s['name']} {s['text']}" for s in walk["stops"])]
    said += [way["label"] for stop in walk["stops"] for way in stop["ways"]]
    assert english_in(" ".join(said)) == []
