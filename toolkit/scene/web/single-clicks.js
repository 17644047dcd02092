// A widget with no face: it guards the stock widgets on our sheets against double clicks and JupyterLab's shortcuts,
// and lets a keyboard open their accordions.
import { guardDoubleClicks } from "./double-clicks.js";
import { equipFolds } from "./folds.js";
import { guardKeys } from "./keys.js";

/** @type {Anywidget.Widget} */
export default {
  initialize() {
    guardDoubleClicks();
    guardKeys();
    equipFolds();
  },
  render() {},
};
