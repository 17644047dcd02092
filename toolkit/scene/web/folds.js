// An ipywidgets accordion opens only to a mouse. This makes its header a button for keyboards and screen readers.

const HEADERS = ".tt-sheet .jupyter-widget-Collapse-header:not([role])";
const OPEN = "jupyter-widget-Collapse-open";

export function equipFolds() {
  if (window.tabletopFolds) return;
  window.tabletopFolds = true;
  const equipAll = () => {
    for (const header of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(HEADERS))) equip(header);
  };
  new MutationObserver(equipAll).observe(document.body, { subtree: true, childList: true });
  equipAll();
}

/** @param {HTMLElement} header */
function equip(header) {
  const fold = /** @type {HTMLElement} */ (header.parentElement);
  const tell = () => header.setAttribute("aria-expanded", String(fold.classList.contains(OPEN)));
  header.setAttribute("role", "button");
  header.tabIndex = 0;
  header.querySelector("i")?.setAttribute("aria-hidden", "true");
  header.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    header.click();
  });
  new MutationObserver(tell).observe(fold, { attributeFilter: ["class"] });
  tell();
}
