// Draws a Board with plotly, and finds what lies under a tap.
import { asset, plotly } from "./assets.js";
import { readableType, SMALLEST_TYPE, uncrowd } from "./crowding.js";
import { isMotionWelcome } from "./motion.js";

const USUAL_TYPE = 15;
const LARGEST_SCALE = 2.4;
const SPOT_REACH = 9;
const FINGERTIP = 30;
const WIDEST_PHONE = 520;

/** @typedef {{ board: Wire.Board, signature: string, drawn: string, room: string, revision: number }} Painting */
/** @type {WeakMap<Element, Painting>} */
const paintings = new WeakMap();
/** @type {WeakMap<Element, string | undefined>} */
const lastFalls = new WeakMap();

/** @type {(plot: Plotly.Plot, sent: Wire.Board) => void} */
export function paint(plot, sent) {
  const isPhone = (plot.closest(".tt-root")?.clientWidth ?? 0) <= WIDEST_PHONE;
  const usesPhoneLayout = isPhone && !!sent.layout?.meta?.phone;
  const board = suited(sent, usesPhoneLayout);
  const isDrawing = !!board.layout.yaxis?.scaleanchor;
  plot.toggleAttribute("data-phone", usesPhoneLayout);
  plot.toggleAttribute("data-chart", !isDrawing);

  const library = plotly();
  const outlines = outlinesOf(board);
  const { clientWidth: width = 0, clientHeight: height = 0 } = plot.parentElement ?? {};
  if (!library || (board.outlines && !outlines) || !width || !height) return;
  const before = paintings.get(plot);
  const signature = JSON.stringify([board, width, height, readableType(plot)]);
  if (before?.signature === signature) return;

  const fitting = isDrawing
    ? Math.min(width / board.size[0], height / board.size[1])
    : parseFloat(getComputedStyle(plot).fontSize) / USUAL_TYPE;
  // A chart on a phone has no room for larger text on its axes.
  const scale = Math.min(isPhone && !isDrawing ? 1 : LARGEST_SCALE, fitting);
  const narrow = Math.min(board.size[0] * scale, width) < WIDEST_PHONE;
  const traces = (board.traces ?? []).map((trace) => whole(scaled(trace, scale), outlines ?? [], narrow));
  // Told that the traces are the same, plotly repaints only the shapes and annotations that have changed.
  const drawn = JSON.stringify([board.traces, board.outlines, scale]);
  let revision = before?.revision ?? 0;
  if (before?.drawn !== drawn) revision++;
  const room = `${width} ${height}`;
  paintings.set(plot, { board, signature, drawn, room, revision });

  const { transition, ...still } = scaled(board.layout, scale);
  // Plotly would put off a change of size until the motion was over.
  const glides = transition && before?.room === room && isMotionWelcome();
  const layout = { ...still, ...(glides && { transition }), width, height, datarevision: revision };
  // A static plot leaves touch scrolling alone; taps are ours to read.
  const config = { staticPlot: !board.layout.hovermode, displayModeBar: false, typesetMath: false };
  library.react(plot, traces, layout, config).then(() => {
    const sizes = board.traces?.map(({ textfont }) => textfont?.size && textfont.size * scale);
    uncrowd(plot, sizes ?? []);
    if (board.fall?.key !== lastFalls.get(plot)) topple(plot, board.fall);
    plot.dispatchEvent(new Event("painted", { bubbles: true }));
  });
}

/** @param {Wire.Board} board */
function outlinesOf(board) {
  return /** @type {Wire.Outline[] | undefined} */ (asset(board.outlines));
}

/**
 * Only the page knows its own width, so one frame carries a board for every device.
 * A layout's `meta.phone` gives the ranges `x` and `y` for a phone, and any fields of the Board that differ there.
 * @type {(board: Wire.Board, usesPhoneLayout: boolean) => Wire.Board & { layout: Wire.Figure }}
 */
export function suited(board, usesPhoneLayout) {
  const { meta, ...layout } = board.layout ?? {};
  if (!usesPhoneLayout) return { ...board, layout };
  const { x, y, ...fields } = meta.phone;
  const axes = { xaxis: { ...layout.xaxis, range: x }, yaxis: { ...layout.yaxis, range: y } };
  return { ...board, ...fields, layout: { ...layout, ...axes } };
}

/** @type {(plot: Plotly.Plot, fall?: Wire.Fall) => void} */
function topple(plot, fall) {
  lastFalls.set(plot, fall?.key);
  for (const animation of plot.getAnimations({ subtree: true })) animation.cancel();
  const { xaxis, yaxis } = plot._fullLayout ?? {};
  if (!fall || !xaxis || !yaxis || !isMotionWelcome()) return;
  const x = xaxis.l2p(fall.pivot[0]);
  const y = yaxis.l2p(fall.pivot[1]);
  const way = fall.rightward ? 1 : -1;
  const toFloor = yaxis.l2p(0) - y;
  /** @type {(drop: number, turn: number) => string} */
  const at = (drop, turn) =>
    `translate(${x + (way * drop) / 5}px, ${y + drop}px) rotate(${way * turn}deg) translate(${-x}px, ${-y}px)`;
  const frames = [
    { transform: at(0, 0), opacity: 1, easing: "ease-in" },
    { transform: at(0, 30), opacity: 1, offset: 0.35, easing: "ease-in" },
    { transform: at(toFloor, 110), opacity: 1, offset: 0.65 },
    { transform: at(toFloor, 110), opacity: 0, offset: 0.8 },
    { transform: at(0, 0), opacity: 0, offset: 0.81 },
    { transform: at(0, 0) },
  ];
  for (const node of /** @type {NodeListOf<Plotly.TraceNode>} */ (plot.querySelectorAll(".scatterlayer > .trace"))) {
    if (node.__data__[0].trace.index >= fall.first) node.animate(frames, 1700);
  }
}

/**
 * A copy with its type and margins at the size that the board is really shown. `name` is the field that holds it.
 * @type {(thing: Wire.Figure, scale: number, name?: string) => Wire.Figure}
 */
export function scaled(thing, scale, name = "") {
  if (Array.isArray(thing)) return thing.map((item) => scaled(item, scale));
  if (!thing || typeof thing !== "object") return thing;
  /** @type {Wire.Figure} */
  const copy = Object.fromEntries(Object.entries(thing).map(([key, value]) => [key, scaled(value, scale, key)]));
  if (name.endsWith("font") && copy.size) copy.size = Math.max(SMALLEST_TYPE, copy.size * scale);
  if (name === "marker" && typeof copy.size === "number") copy.size *= scale;
  if (name === "margin") {
    for (const side of "lrtb") if (copy[side]) copy[side] *= scale;
  }
  return copy;
}

/**
 * A trace as plotly needs it, with points in place of the positions of its outlines.
 * @type {(trace: Wire.Figure, outlines: Wire.Outline[], narrow: boolean) => Wire.Figure}
 */
export function whole({ outlines: positions, short, ...trace }, outlines, narrow) {
  if (short && narrow) trace.text = short;
  if (positions) {
    const own = /** @type {number[]} */ (positions).map((at) => outlines[at]);
    trace.x = own.flatMap(({ x }) => [...x, null]);
    trace.y = own.flatMap(({ y }) => [...y, null]);
  }
  return trace;
}

/**
 * What is under a pointer, as the key of a Choice and an option's id: a nearby spot, or else the topmost outline.
 * @type {(plot: Plotly.Plot, event: MouseEvent) => { key: string, id: string, tip: string } | null}
 */
export function pickAt(plot, event) {
  const { xaxis, yaxis } = plot._fullLayout ?? {};
  const board = paintings.get(plot)?.board;
  if (!xaxis || !yaxis || !board?.picks) return null;
  const box = plot.getBoundingClientRect();
  const left = event.clientX - box.left - xaxis._offset;
  const top = event.clientY - box.top - yaxis._offset;
  const outlines = outlinesOf(board);
  // With no outlines to compete, a spot can be a whole fingertip wide.
  const reach = outlines ? SPOT_REACH * Math.min(box.width / board.size[0], box.height / board.size[1]) : FINGERTIP;
  /** @param {Wire.Spot} spot */
  const distance = ([, x, y]) => Math.hypot(xaxis.l2p(x) - left, yaxis.l2p(y) - top);
  const id =
    nearestSpot(board.spots ?? [], distance, reach) ?? outlineAt(outlines ?? [], xaxis.p2l(left), yaxis.p2l(top));
  return id ? { key: board.picks, id, tip: board.tips?.[id] ?? id } : null;
}

/** @type {(spots: Wire.Spot[], distance: (spot: Wire.Spot) => number, reach: number) => string | undefined} */
export function nearestSpot(spots, distance, reach) {
  const [nearest] = spots.filter((spot) => distance(spot) <= reach).sort((a, b) => distance(a) - distance(b));
  return nearest?.[0];
}

/** @type {(outlines: Wire.Outline[], x: number, y: number) => string | undefined} */
export function outlineAt(outlines, x, y) {
  return outlines.filter((outline) => contains(outline, x, y)).at(-1)?.name;
}

/**
 * A point is inside if a line from it to the right crosses an odd number of edges.
 * @type {(outline: Wire.Outline, x: number, y: number) => boolean}
 */
function contains(outline, x, y) {
  let inside = false;
  for (let at = 1; at < outline.x.length; at++) {
    const [x1, y1, x2, y2] = [outline.x[at], outline.y[at], outline.x[at - 1], outline.y[at - 1]];
    if (x1 === null || y1 === null || x2 === null || y2 === null) continue;
    const spansPoint = Math.min(y1, y2) <= y && y < Math.max(y1, y2);
    if (spansPoint && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) inside = !inside;
  }
  return inside;
}
