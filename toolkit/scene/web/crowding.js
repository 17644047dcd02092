// Small labels on a board are drawn at a size that can be read. Where that makes one collide or pass the edge,
// it goes back, a pixel at a time, toward the size that the drawing gave it.

export const SMALLEST_TYPE = 12;
// For a student who has been given larger text.
const LARGER_TYPE = 17;
const SMALLEST_CROWDED = 8;
const GAP = 2;
// A style rounds the size that it is given.
const HAIR = 0.01;

/** @param {Plotly.Plot} plot */
export function readableType(plot) {
  return plot.closest(".tt-larger") ? LARGER_TYPE : SMALLEST_TYPE;
}

/**
 * @param {Plotly.Plot} plot As it has just been painted.
 * @param {(number | undefined)[]} sizes Each trace's own size of type, at the scale of the board.
 */
export function uncrowd(plot, sizes) {
  const nodes = /** @type {NodeListOf<Plotly.TraceNode>} */ (plot.querySelectorAll(".scatterlayer > .trace"));
  const labels = [...nodes].flatMap((trace) => {
    const least = Math.max(SMALLEST_CROWDED, sizes[trace.__data__[0].trace.index] ?? Infinity);
    return [...trace.querySelectorAll("text")].map((text) => ({ text, least }));
  });
  const readable = readableType(plot);
  for (const { text, least } of labels) {
    text.removeAttribute("data-crowded");
    if (least < LARGER_TYPE) text.style.fontSize = `${Math.max(least, readable)}px`;
  }
  for (;;) {
    const board = plot.getBoundingClientRect();
    const boxes = labels.map(({ text }) => text.getBoundingClientRect());
    const shrinking = labels.filter(
      ({ text, least }, at) => least < sizeOf(text) - HAIR && isCrowded(boxes[at], boxes, board),
    );
    if (!shrinking.length) return;
    for (const { text, least } of shrinking) {
      text.setAttribute("data-crowded", "");
      text.style.fontSize = `${Math.max(least, sizeOf(text) - 1)}px`;
    }
  }
}

/** @param {SVGTextElement} text */
function sizeOf(text) {
  return parseFloat(text.style.fontSize);
}

/**
 * A label's box is a little taller than its letters, so boxes may overlap by that much.
 * @type {(box: DOMRect, all: DOMRect[], board: DOMRect) => boolean}
 */
export function isCrowded(box, all, board) {
  /** @param {DOMRect} other */
  const meets = ({ left, right, top, bottom }) =>
    left < box.right + GAP && right > box.left - GAP && top < box.bottom - GAP && bottom > box.top + GAP;
  if (!box.width || !meets(board)) return false;
  const spills =
    box.left < board.left || box.right > board.right || box.top < board.top - GAP || box.bottom > board.bottom + GAP;
  return spills || all.some((other) => other !== box && other.width > 0 && meets(other));
}
