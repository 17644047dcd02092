// Puts a dialog or an alert in the part of a page that can be seen. In a notebook, the page is often far taller
// than the window, and neither fixed nor sticky positions reach outside a cell.
const CLEARANCE = 8;

/** @type {(root: HTMLElement, dialog: HTMLElement) => void} */
export function placeDialog(root, dialog) {
  const { top, height } = visiblePart(root);
  root.style.setProperty("--dialog-room", `${Math.min(viewOf(root).height, root.offsetHeight) - 2 * CLEARANCE}px`);
  const centered = top + Math.max(CLEARANCE, (height - dialog.offsetHeight) / 2);
  const lowest = root.offsetHeight - dialog.offsetHeight - CLEARANCE;
  root.style.setProperty("--dialog-top", `${Math.min(centered, lowest)}px`);
  dialog.scrollIntoView({ block: "nearest" });
}

/** @type {(root: HTMLElement, alerts: HTMLElement) => void} */
export function placeAlerts(root, alerts) {
  root.style.removeProperty("--alerts-drop");
  const hidden = viewOf(root).top - alerts.getBoundingClientRect().top;
  const room = root.getBoundingClientRect().bottom - alerts.getBoundingClientRect().bottom;
  if (hidden > 0) root.style.setProperty("--alerts-drop", `${Math.min(hidden, room)}px`);
}

/**
 * What tells one page of a folder from the next.
 * @param {HTMLElement} root
 */
export function folderPage(root) {
  const sheets = root.querySelectorAll(".tt-folder :is(.tt-card, .tt-board)");
  const keys = [...sheets].map((sheet) => sheet.getAttribute("data-key")?.replace("field:", "")).join();
  // Waiting for the others is a page of its own, with the same papers and no buttons.
  return keys && !root.querySelector(".tt-actions .tt-button") ? `${keys} waiting` : keys;
}

/**
 * On a phone the buttons are a screen below a folder's prompt or a speech, so a new one starts again from the top.
 * Someone who has scrolled away from the table is left where they are.
 * @type {(root: HTMLElement, prompt: HTMLElement) => void}
 */
export function showPrompt(root, prompt) {
  const isAbove = prompt.getBoundingClientRect().top < viewOf(root).top;
  if (isAbove && visiblePart(root).height > viewOf(root).height / 2) root.scrollIntoView();
}

/**
 * Measured from the top of the root's contents.
 * @param {HTMLElement} root
 */
function visiblePart(root) {
  const view = viewOf(root);
  const box = root.getBoundingClientRect();
  const top = Math.max(view.top, box.top);
  return { top: top - box.top + root.scrollTop, height: Math.min(view.bottom, box.bottom) - top };
}

/**
 * The window, less the bars around whatever the root scrolls in.
 * @param {HTMLElement} root
 */
function viewOf(root) {
  let top = 0;
  let bottom = innerHeight;
  const inFlow = !root.classList.contains("tt-enlarged");
  for (let box = root.parentElement; inFlow && box && box !== document.body; box = box.parentElement) {
    if (box.scrollHeight <= box.clientHeight || getComputedStyle(box).overflowY === "visible") continue;
    top = Math.max(top, box.getBoundingClientRect().top);
    bottom = Math.min(bottom, box.getBoundingClientRect().bottom);
  }
  return { top, bottom, height: bottom - top };
}
