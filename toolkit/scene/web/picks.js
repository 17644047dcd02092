// Radio buttons and checkboxes. Each input lies under the whole of its label, so all of that is the target.
import { h } from "./dom.js";

export const PICK = ".tt-pick > input";

/**
 * @typedef {import("./dom.js").Attributes} Attributes
 * @typedef {import("./dom.js").Child} Child
 * @type {(data: Wire.Button, several: boolean, looks: Attributes, control: Attributes, face: Child[]) => HTMLElement}
 */
export function pick(data, several, looks, control, face) {
  const input = h("input", { type: several ? "checkbox" : "radio", "aria-label": data.spoken, ...control });
  input.checked = !!data.selected;
  return h("label", { ...looks, class: `${looks.class} tt-pick`, "data-key": `field:${data.key}` }, input, face);
}

/**
 * Makes one group of the picks among these elements. `view` keeps it apart from another view of the same widget.
 * @type {(elements: Element[], view: string) => HTMLInputElement[]}
 */
export function groupPicks(elements, view) {
  const inputs = /** @type {HTMLInputElement[]} */ (elements.flatMap((each) => [...each.querySelectorAll(PICK)]));
  for (const input of inputs) input.name = `${view}:${inputs[0].dataset.key}`;
  return inputs;
}

/**
 * A fieldset named by the question if there are inputs among the children, and otherwise a plain box.
 * @type {(attributes: Attributes, children: Element[], question: string | undefined, view: string) => HTMLElement}
 */
export function picksAmong(attributes, children, question, view) {
  const inputs = groupPicks(children, view);
  if (!inputs.length) return h("div", attributes, children);
  const role = inputs[0].type === "radio" && "radiogroup";
  return h("fieldset", { ...attributes, role, "aria-label": question }, children);
}
