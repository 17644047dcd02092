// Draws a Board with plotly, and finds what lies under a tap.
import { asset } from "./assets.js";

const SMALLEST_TYPE = 8;
const SPOT_REACH = 9;
const WIDEST_PHONE = 520;

export function paint(plot, sent) {
  const board = suited(plot, sent);
  const Plotly = asset("plotly");
  const { clientWidth: width, clientHeight: height } = plot.parentElement;
  if (!Plotly || (board.outlines && !asset(board.outlines)) || !width || !height) return;
  const signature = JSON.stringify([board, width, height]);
  if (plot.signature === signature) return;
  Object.assign(plot, { signature, board });
  const scale = Math.min(2.4, board.layout?.yaxis?.scaleanchor
    ? Math.min(width / board.size[0], height / board.size[1])
    : parseFloat(getComputedStyle(plot).fontSize) / 15);
  const narrow = board.size[0] * scale < 520 || width < 520;
  const traces = (board.traces ?? []).map((trace) => whole(scaled(trace, scale), asset(board.outlines), narrow));
  // Told that the traces are the same, plotly repaints only the shapes and annotations that have changed.
  const drawn = JSON.stringify([board.traces, board.outlines, scale]);
  if (plot.drawn !== drawn) Object.assign(plot, { drawn, revision: (plot.revision ?? 0) + 1 });
  const layout = { ...scaled(board.layout ?? {}, scale), width, height, datarevision: plot.revision };
  // A static plot leaves touch scrolling alone; taps are ours to read.
  const config = { staticPlot: !layout.hovermode, displayModeBar: false, typesetMath: false };
  Plotly.react(plot, traces, layout, config).then(() => {
    if (board.fall?.key !== plot.fell) topple(plot, board.fall);
    plot.dispatchEvent(new Event("painted", { bubbles: true }));
  });
}

// A layout's `meta.phone` gives the ranges `x` and `y` for a phone, and any fields of the Board that differ there.
function suited(plot, board) {
  const { meta, ...layout } = board.layout ?? {};
  const phone = plot.closest(".tt-root").clientWidth <= WIDEST_PHONE && meta?.phone;
  plot.toggleAttribute("data-phone", !!phone);
  plot.toggleAttribute("data-chart", !layout.yaxis?.scaleanchor);
  if (!phone) return { ...board, layout };
  const { x, y, ...fields } = phone;
  return { ...board, ...fields, layout: { ...layout, xaxis: { ...layout.xaxis, range: x }, yaxis: { ...layout.yaxis, range: y } } };
}

function topple(plot, fall) {
  plot.fell = fall?.key;
  for (const animation of plot.getAnimations({ subtree: true })) animation.cancel();
  if (!fall || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const { xaxis, yaxis } = plot._fullLayout;
  const [x, y, way] = [xaxis.l2p(fall.pivot[0]), yaxis.l2p(fall.pivot[1]), fall.rightward ? 1 : -1];
  const at = (drop, turn) => `translate(${x + (way * drop) / 5}px, ${y + drop}px) rotate(${way * turn}deg) translate(${-x}px, ${-y}px)`;
  const frames = [
    { transform: at(0, 0), opacity: 1, easing: "ease-in" },
    { transform: at(0, 30), opacity: 1, offset: 0.35, easing: "ease-in" },
    { transform: at(yaxis.l2p(0) - y, 110), opacity: 1, offset: 0.65 },
    { transform: at(yaxis.l2p(0) - y, 110), opacity: 0, offset: 0.8 },
    { transform: at(0, 0), opacity: 0, offset: 0.81 },
    { transform: at(0, 0) },
  ];
  for (const node of plot.querySelectorAll(".scatterlayer > .trace")) {
    if (node.__data__[0].trace.index >= fall.first) node.animate(frames, 1700);
  }
}

// A copy with its type and margins at the size that the board is really shown.
function scaled(thing, scale, name = "") {
  if (Array.isArray(thing)) return thing.map((item) => scaled(item, scale));
  if (!thing || typeof thing !== "object") return thing;
  const copy = Object.fromEntries(Object.entries(thing).map(([key, value]) => [key, scaled(value, scale, key)]));
  if (name.endsWith("font") && copy.size) copy.size = Math.max(SMALLEST_TYPE, copy.size * scale);
  if (name === "marker" && typeof copy.size === "number") copy.size *= scale;
  if (name === "margin") for (const side of "lrtb") if (copy[side]) copy[side] *= scale;
  return copy;
}

function whole({ outlines, short, ...trace }, shapes, narrow) {
  if (short && narrow) trace.text = short;
  if (outlines) for (const axis of "xy") trace[axis] = outlines.flatMap((at) => [...shapes[at][axis], null]);
  return trace;
}

// The name under a pointer: a nearby spot, or else the topmost outline.
export function nameAt(plot, event) {
  const { xaxis, yaxis } = plot._fullLayout ?? {};
  if (!xaxis || !plot.board.picks) return null;
  const box = plot.getBoundingClientRect();
  const [left, top] = [event.clientX - box.left - xaxis._offset, event.clientY - box.top - yaxis._offset];
  const distance = ([, x, y]) => Math.hypot(xaxis.l2p(x) - left, yaxis.l2p(y) - top);
  const spot = [...(plot.board.spots ?? [])].sort((a, b) => distance(a) - distance(b))[0];
  const shapes = asset(plot.board.outlines);
  // With no outlines to compete, a spot can be a whole fingertip wide.
  if (spot && distance(spot) <= (shapes ? (SPOT_REACH * box.width) / plot.board.size[0] : 30)) return spot[0];
  return shapes?.findLast((shape) => contains(shape, xaxis.p2l(left), yaxis.p2l(top)))?.name ?? null;
}

function contains({ x, y }, px, py) {
  let inside = false;
  for (let i = 1; i < x.length; i++) {
    if (x[i] === null || x[i - 1] === null || y[i] > py === y[i - 1] > py) continue;
    if (px < x[i] + ((py - y[i]) * (x[i - 1] - x[i])) / (y[i - 1] - y[i])) inside = !inside;
  }
  return inside;
}
