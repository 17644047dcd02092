// What a person cannot see of a table: [what is wrong, with what]. On a phone, a part may scroll up and down.
(root, phone) => {
  const faults = [];
  const report = (what, node) => faults.push(`${what}: ${node.className} “${node.textContent.slice(0, 30)}”`);
  const isForScreenReaders = (node) => node.clientWidth <= 1 || getComputedStyle(node).clipPath !== "none";
  for (const node of root.querySelectorAll(
    ".tt-top, .tt-stage, .tt-say, .tt-bottom, :is(.tt-stage, .tt-bottom, .tt-content, .tt-footer) *",
  )) {
    if (node.closest(".tt-plot, svg, select") || node.matches(".tt-board, .tt-tab") || isForScreenReaders(node))
      continue;
    const { overflowY } = getComputedStyle(node);
    if (overflowY === "visible" && !node.matches(".tt-card, .tt-button")) continue;
    const [below, beside] = [node.scrollHeight - node.clientHeight, node.scrollWidth - node.clientWidth];
    // A blank desk gains a row of buttons with each clue, so it says how many there are and scrolls after four.
    const isLongDesk = node.matches(".tt-dense:has(tbody tr:nth-child(5) button)");
    if (below > 2 && !isLongDesk && !(phone && overflowY === "auto")) report(`${below} px cut off below`, node);
    if (beside > 2) report(`${beside} px cut off at the side`, node);
  }
  for (const text of root.querySelectorAll(":is(.tt-stage, .tt-content) .tt-plot text")) {
    const [box, board] = [text.getBoundingClientRect(), text.closest(".tt-board").getBoundingClientRect()];
    const isPartlyShown =
      box.right > board.left && box.left < board.right && box.bottom > board.top && box.top < board.bottom;
    const spill = Math.max(
      board.left - box.left,
      box.right - board.right,
      board.top - box.top,
      box.bottom - board.bottom,
    );
    // A map or a tree that is shown close up has labels that pass its edge.
    if (isPartlyShown && spill > 3 && text.closest("[data-chart]"))
      faults.push(`a label is cut: “${text.textContent}”`);
  }
  for (const caption of root.querySelectorAll(".tt-card:has(svg) .tt-caption")) {
    const [words, picture] = [caption, caption.parentElement.querySelector("svg")].map((node) =>
      node.getBoundingClientRect(),
    );
    const overlap = Math.min(picture.right - words.left, words.bottom - picture.top);
    if (overlap > 2 && getComputedStyle(caption).backgroundColor === "rgba(0, 0, 0, 0)")
      report("printed over a picture", caption);
  }
  for (const slider of root.querySelectorAll("[type=range]")) {
    if (slider.offsetWidth && slider.offsetWidth < 100) report("too short to drag", slider.parentElement);
  }
  const notice = root.querySelector(".tt-side > .tt-notice");
  if (notice?.getBoundingClientRect().bottom > notice?.parentElement.getBoundingClientRect().bottom + 2)
    report("cut off below", notice);
  const page = root.closest(".jp-WindowedPanel-outer")?.getBoundingClientRect() ?? {
    bottom: innerHeight,
    right: innerWidth,
  };
  for (const node of root.querySelectorAll(
    ".tt-stage, .tt-prompt, .tt-bottom, .tt-bottom .tt-card, .tt-bottom .tt-button, .tt-top .tt-button",
  )) {
    const { bottom, right } = node.getBoundingClientRect();
    if (right > page.right + 1) report("past the right of the window", node);
    if (!phone && node.closest(".tt-bottom") && bottom > page.bottom + 1)
      report(`${Math.round(bottom - page.bottom)} px below the window`, node);
  }
  if (root.scrollWidth > root.clientWidth + 1) report("too wide for the window", root);
  return faults;
};
