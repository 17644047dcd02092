"""Draws a map as a board, and its places as card pictures.

Shapes are projected polygons, since plotly's own geo traces are blank offline.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from toolkit.atlas.layer_drawing import SHADES, LayerDrawing, shade
from toolkit.atlas.layer_key import key_in_words, with_key
from toolkit.atlas.layers import has_layers, layers_of
from toolkit.atlas.name_drawing import fitted_names, name_traces, placed_names
from toolkit.atlas.outlines import Box, Outlines, around, as_asset, close_up, inside, spread
from toolkit.atlas.sight import Sight
from toolkit.atlas.tour import retold, tour_of
from toolkit.atlas.tour_marks import OUT_OF_PLAY_FILL
from toolkit.atlas.wording import shown_code, shown_name
from toolkit.scene import Asset, Board
from toolkit.scene.board import INK, canvas, dots, labels, lines
from toolkit.text import tr

if TYPE_CHECKING:
    from toolkit.atlas.maps import Map

WATER = "#d6e8f5"
# Around a teacher's map, where nobody has said what is sea.
PAPER = "#e8edf1"
FOG = "#b4bccb"
FEW_NAMES_ON_LAYERS = 4
# The fill and the edge of each kind of shape.
KINDS = {
    "sea": (WATER, None),
    "inset": (WATER, None),
    "scenery": ("#e9e7df", "#fafafa"),
    "abroad": ("#e5e1d2", "#aaa48f"),
    "land": ("#f8f1e1", "#948d77"),
    "lake": (WATER, "#7fa3bf"),
}


class Paint(NamedTuple):
    """`dark` paint takes a white label. `stripes` is a second color, so that color is not the only sign.

    A place that is `outlined` has a heavy edge, and keeps its shade on a map of population.
    `means` is a message that tells a listener what the paint stands for.
    """

    fill: str
    dark: bool = False
    stripes: str = ""
    outlined: bool = False
    means: str = ""


class Links(NamedTuple):
    """Lines between the centers of pairs of places. `means` is a message about them, with {places} in it."""

    pairs: Sequence[tuple[str, str]]
    colour: str
    width: float = 1.2
    dash: str = "solid"
    means: str = ""


OUT_OF_PLAY = Paint(OUT_OF_PLAY_FILL)


def draw(
    atlas: Map,
    *,
    description: str,
    paints: Mapping[str, Paint],
    named: Collection[str],
    within: Collection[str] | None = None,
    links: Sequence[Links] = (),
    nodes: Collection[str] = (),
    picks: str = "",
    dim_rest: bool = True,
    focus: str | None = None,
    close_on: Collection[str] = (),
    fog: bool = False,
    in_full: Collection[str] = (),
    layers: Collection[str] = (),
) -> Board:
    """The map with some places painted and some named. `within` closes in on the places that are in play.

    A map too fine to read whole closes in further, on the place in `focus` and the painted ones.
    Any map closes in on the places in `close_on`. In `fog`, only coasts and painted places can be made out.
    A phone shows codes for names, except for those `in_full`. A teacher's own map has no `layers` to show.
    """
    outlines = atlas.outlines
    names = {place.drawn_as: name for name, place in atlas.places.items()}
    in_play = frozenset(drawn for drawn, name in names.items() if within is None or name in within)
    frame, moved = close_up(outlines, frozenset(atlas.places[name].drawn_as for name in close_on) or in_play)
    if focus and outlines.closest > 1:
        painted = [atlas.places[name].drawn_as for name in paints]
        closer = around(outlines, painted, outlines.closest, atlas.places[focus].drawn_as)
        frame = min(frame, closer, key=lambda box: box[2] - box[0])
    idle = {drawn: OUT_OF_PLAY for drawn, name in names.items() if name not in atlas.surroundings}
    dims = dim_rest and not fog
    layers = layers if has_layers(atlas) else ()
    shades = _shades(atlas) if "population" in layers else {}
    drawn_paints = {atlas.places[name].drawn_as: Paint(fill) for name, fill in shades.items()}
    drawn_paints |= {drawn: paint for drawn, paint in idle.items() if dims and drawn not in in_play}
    for name, paint in paints.items():
        keeps_shade = paint.outlined and name in shades
        drawn_paints[atlas.places[name].drawn_as] = (
            paint._replace(fill=shades[name]) if keeps_shade else paint
        )
    zoom = min(1.45, (outlines.frame[2] / (frame[2] - frame[0])), (outlines.frame[3] / (frame[3] - frame[1])))
    # A few names have room to be larger than a full set.
    zoom = max(zoom, 1.15) if len(named) < len(names) / 3 else zoom
    # An inset is drawn only when something in it is in play.
    panels = {0} | {s.panel for s in outlines.shapes if s.place in in_play and outlines.only_inset(s.place)}
    centres = {name: moved.get(drawn, outlines.centres[drawn]) for drawn, name in names.items()}
    centres |= spread({name: centres[name] for name in nodes}, (frame[2] - frame[0]) / 30)
    traces = _shapes(outlines, drawn_paints, panels, bool(atlas.waters), fog)
    if not fog:
        traces += _contested(outlines, frame)
    if outlines.network and not fog:
        traces.insert(
            0, lines([[centres[a], centres[b]] for a, b in atlas.borders()], color="#948d77", width=1.3)
        )
    traces += [_link(centres, group) for group in links if group.pairs]
    if nodes:
        traces.append(
            dots([centres[name] for name in nodes], size=17, color="#fff", line={"color": INK, "width": 1})
        )
        traces.append(
            labels([(shown_code(atlas, name), *centres[name]) for name in nodes], size=8.5, color=INK)
        )
    if outlines.homes:
        spots = list(fitted_names(atlas, named, paints, frame))
    else:
        spots = list(placed_names(atlas, named, moved, zoom, panels))
    if layers:
        boxes = zip(outlines.shapes, outlines.boxes, strict=True)
        hidden = [box for shape, box in boxes if shape.kind == "inset" and shape.panel not in panels]
        overlay = LayerDrawing(layers_of(atlas), layers, frame, hidden)
        spots = [(name, overlay.make_room(spot)) for name, spot in spots]
        in_full = named if len(named) <= FEW_NAMES_ON_LAYERS else in_full
        traces += [*overlay.marks(), *overlay.names(named)]
    traces += name_traces(atlas, spots, paints, frame, in_full)
    if layers:
        traces += overlay.capitals()
    shapes = as_asset(outlines, tuple(names.items()))
    legible = {*nodes, *(name for name, spot in spots if inside(frame, *spot["at"]))}
    sight = Sight(
        atlas=atlas,
        edition=f"{shapes.key} {atlas.borders() if outlines.network and not fog else ''}",
        frame=frame,
        panels=sorted(panels),
        fog=fog,
        start=next(
            (atlas.places[p].drawn_as for p in [focus, *sorted(p for p in paints if paints[p].dark)] if p),
            None,
        ),
        names={drawn: shown_name(atlas, name) for drawn, name in names.items() if name in legible},
        paints=dict(sorted(drawn_paints.items())),
        links=[group for group in links if group.pairs],
        circled=sorted(atlas.places[name].drawn_as for name in nodes),
        picks={drawn: name for drawn, name in names.items() if picks and drawn in in_play},
        # A mouse shows the name of anything that it can pick.
        labels={drawn: shown_name(atlas, name) for drawn, name in names.items() if picks},
    )
    board = Board(
        description=description,
        traces=traces,
        layout=canvas(frame[0::2], frame[1::2], WATER if atlas.waters else PAPER),
        outlines=shapes,
        picks=picks,
        spots=[(names[p], *outlines.centres[p]) for p in outlines.targets if picks and p in in_play],
        tips=_translated_names(atlas) if picks else {},
        tour=tour_of(sight),
    )
    if not layers:
        return board
    board = retold(board, **overlay.seen(), key=key_in_words(layers_of(atlas), layers))
    return with_key(board, layers_of(atlas), layers, frame)


def _shades(atlas: Map) -> dict[str, str]:
    layers = layers_of(atlas)
    return {place: shade(layers, place) for place in layers.people}


def _translated_names(atlas: Map) -> dict[str, str]:
    shown = {name: shown_name(atlas, name) for name in atlas.places}
    return {name: label for name, label in shown.items() if label != name}


def _shapes(
    outlines: Outlines, paints: Mapping[str, Paint], panels: Collection[int], wet: bool, fog: bool
) -> list[dict[str, Any]]:
    """One trace for each paint in each layer: plotly redraws a few long traces faster than many short ones."""
    traces = []
    for kind, positions in outlines.layers:
        if outlines.shapes[positions[0]].panel not in panels:
            continue
        fill, edge = KINDS[kind] if wet or kind != "lake" else (PAPER, KINDS["land"][1])
        is_fogged = fog and kind in ("land", "abroad", "scenery")
        if is_fogged:
            fill = FOG
        unpainted, groups = Paint(fill), dict[Paint, list[int]]()
        for position in positions:
            paint = paints.get(outlines.shapes[position].place or "", unpainted)
            groups.setdefault(paint, []).append(position)
        for paint, members in sorted(groups.items(), key=lambda group: group[0].outlined):
            line = {"color": edge, "width": 0.8} if edge else {"width": 0}
            if is_fogged and paint.fill == FOG:
                # Without an edge of the same color, the seams would show.
                line = {"color": FOG, "width": 1.5}
            if paint.outlined:
                line = {"color": INK, "width": 2.1}
            elif paint.fill in SHADES:
                line = {"color": "#5a4028", "width": 0.7}
            trace = {
                "mode": "lines",
                "outlines": members,
                "fill": "toself",
                "fillcolor": paint.fill,
                "line": line,
            }
            if paint.stripes:
                stripes = {"shape": "/", "fgcolor": paint.stripes, "bgcolor": paint.fill, "size": 7}
                trace |= {"fillpattern": stripes, "line": {"color": paint.stripes, "width": 1.6}}
            traces.append(trace)
    insets = [
        at for at, shape in enumerate(outlines.shapes) if shape.kind == "inset" and shape.panel in panels
    ]
    return [*traces, {"mode": "lines", "outlines": insets, "line": {"color": "#5c6b7a", "width": 1.2}}]


def _contested(outlines: Outlines, frame: Box) -> list[dict[str, Any]]:
    if not any(inside(frame, *ring[0]) for ring in outlines.contested):
        return []
    pattern = {"shape": ".", "fgcolor": "#6b6455", "size": 4, "solidity": 0.12}
    areas = lines(outlines.contested, color="#6b6455", width=0.7, dash="2px,2px")
    corner = (frame[0] + (frame[2] - frame[0]) / 200, frame[1] + (frame[3] - frame[1]) / 200)
    key = labels([(tr("Dotted areas are contested"), *corner)], size=9, color=INK, shadow="0 0 2px #fff")
    return [
        areas | {"fill": "toself", "fillcolor": "rgba(0,0,0,0)", "fillpattern": pattern},
        key | {"textposition": "top right"},
    ]


def _link(centres: Mapping[str, tuple[float, float]], links: Links) -> dict[str, Any]:
    paths = [[centres[end] for end in pair] for pair in links.pairs]
    trace = lines(paths, color=links.colour, width=links.width, dash=links.dash)
    return trace | {"mode": "lines+markers", "marker": {"size": 5, "color": links.colour}}


@lru_cache(maxsize=32)
def card_art(atlas: Map) -> Asset:
    """Each place's own shape, and none of its neighbors'."""
    land = {"fill": "#ddcfa4", "stroke": "#7d7457", "stroke-width": 1.2}
    water = {"fill": "#8fc0e6", "stroke": "#3f7aa8", "stroke-width": 1.2}
    art = {}
    for name, place in atlas.places.items():
        card = atlas.outlines.cards[place.drawn_as]
        art[name] = [{"d": card["path"], **(water if place.kind in ("sea", "lake") else land)}]
        if "ground" in card:
            art[name].append({"d": card["ground"], **land, "stroke-width": 0.5})
    return Asset(art)
