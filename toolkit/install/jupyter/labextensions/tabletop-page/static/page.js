// One notebook, shown as a page. It starts when it comes to the front, and again after its kernel was restarted.
import { Bar, element } from "./bar.js";
import { isCode, isHidden, openingCells, sourceOf, stepOf, tagsOf } from "./cells.js";
import { languageControl } from "./language-control.js";
import { addLessonMenus } from "./lesson-menus.js";
import { handOver } from "./own-code.js";
import { Runner } from "./runner.js";
import { translateCell } from "./text-cells.js";
import { paragraphsOf, worded } from "./words.js";

const SLOW_START = 15_000;
// What ipywidgets leaves in place of a widget that it could not get back from the kernel.
const NO_WIDGET = /^(Loading widget|Error displaying widget)/;

/** @typedef {"new" | "unconfirmed" | "starting" | "ready" | "failed" | "restarting" | "stopped"} State */

export class Page {
  /**
   * @param {Jupyter.App} app
   * @param {Jupyter.NotebookPanel} panel
   */
  constructor(app, panel) {
    this.panel = panel;
    this.runner = new Runner(panel);
    const isLesson = this.cells.some((cell) => tagsOf(cell).includes("lesson-player"));
    this.bar = new Bar(app, panel, isLesson || !!paragraphsOf(panel.context.path), (isOn) => this.showCode(isOn));
    /** @type {State} */
    this.state = "new";
    this.isInFront = false;
    this.showsCode = false;
    this.step = "";
    // Counts the kernels that were lost, so that a run in one of them has no say.
    this.losses = 0;
    /** @type {Jupyter.Cell | undefined} */
    this.failed = undefined;
    this.saved = this.edits();
    panel.content.node.prepend(this.bar.node);
    panel.node.classList.add("tt-notebook");
    for (const cell of this.cells.filter((each) => tagsOf(each).includes("lesson-menus"))) addLessonMenus(cell);
    if (paragraphsOf(panel.context.path)) this.followLanguage();
    this.checkTrust();
    this.watch();
    this.dress();
  }

  get cells() {
    return [...this.panel.content.widgets];
  }

  get settings() {
    return this.panel.context.model.getMetadata("tabletop") ?? {};
  }

  get kernel() {
    return this.panel.sessionContext.session?.kernel;
  }

  followLanguage() {
    for (const cell of this.cells) translateCell(cell, this.panel.context.path);
    if (!this.cells.some(isCode)) this.bar.back.after(languageControl());
  }

  watch() {
    const { content, context, sessionContext } = this.panel;
    const changes = { subtree: true, childList: true, attributeFilter: ["data-step"] };
    new MutationObserver(() => this.followStep()).observe(content.node, changes);
    context.saveState.connect((_, state) => {
      if (state === "started") this.saved = this.edits();
      if (state === "failed") this.saved = "";
    });
    sessionContext.statusChanged.connect((_, status) => this.onStatus(status));
    sessionContext.kernelChanged.connect((_, { oldValue, newValue }) => {
      if (oldValue || this.state === "stopped") this.loseKernel(newValue ? "restarting" : "stopped");
    });
  }

  /** Jupyter signs a notebook with no outputs whenever it is saved, so the doubt has to be saved with it. */
  checkTrust() {
    if (this.settings.unconfirmed || this.cells.some((cell) => isCode(cell) && !cell.model.trusted)) {
      this.panel.context.model.setMetadata("tabletop", { ...this.settings, unconfirmed: true });
      this.enter("unconfirmed");
    }
  }

  confirm() {
    const { unconfirmed: _, ...settings } = this.settings;
    this.panel.context.model.setMetadata("tabletop", settings);
    this.saved = "";
    this.start();
  }

  /** @param {boolean} isInFront */
  setInFront(isInFront) {
    this.isInFront = isInFront;
    this.cover();
    this.startIfDue();
  }

  /** @param {boolean} isOn */
  showCode(isOn) {
    this.showsCode = isOn;
    for (const cell of this.cells.filter(isHidden)) {
      // Otherwise unfolding it would change the notebook.
      cell.syncCollapse = false;
      cell.inputHidden = !isOn;
    }
    this.dress();
    this.cover();
    this.startIfDue();
  }

  /** JupyterLab's own layout is left as it is, behind the page. */
  cover() {
    const covers = this.isInFront && !this.showsCode;
    this.panel.node.classList.toggle("tt-covering", covers);
    document.body.classList.toggle("tt-covered", covers);
    // It may last have measured itself while it filled the window.
    if (this.isInFront) this.panel.update();
  }

  /** Marks the notebook and its cells for page.css. */
  dress() {
    const { node } = this.panel;
    node.classList.toggle("tt-as-page", !this.showsCode);
    node.toggleAttribute("data-jp-suppress-context-menu", !this.showsCode);
    node.toggleAttribute(
      "data-tt-own-cells",
      this.cells.some((cell) => stepOf(cell) === this.step),
    );
    for (const cell of this.cells) {
      const isOff = tagsOf(cell).includes("off-page") || (stepOf(cell) ?? this.step) !== this.step;
      cell.node.toggleAttribute("data-tt-off", isOff && cell !== this.failed);
      cell.node.toggleAttribute("data-tt-player", tagsOf(cell).includes("lesson-player"));
      cell.node.toggleAttribute("data-tt-hidden", isHidden(cell));
      if (isCode(cell) && !isHidden(cell)) cell.ready.then(() => this.runButton(cell));
    }
  }

  /** @param {Jupyter.Cell} cell */
  runButton(cell) {
    const found = /** @type {HTMLElement | null} */ (cell.node.querySelector(".tt-page-run"));
    if (found) return found;
    const button = worded(element("button", { className: "tt-page-button tt-page-run" }), "Run");
    button.onclick = (event) => {
      // The second half of a double click must not stop what the first began.
      if (event.detail > 1) return;
      if (button.hasAttribute("data-running")) this.kernel?.interrupt();
      else this.runAgain(cell);
    };
    cell.node.querySelector(".jp-Cell-inputWrapper")?.append(button);
    return button;
  }

  followStep() {
    const root = this.panel.node.querySelector("[data-tt-player] [data-step]");
    const step = root?.getAttribute("data-step") ?? "";
    if (step === this.step) return;
    this.step = step;
    this.followStudent(root?.getAttribute("data-student") ?? "");
    if (this.state === "ready") this.failed = undefined;
    this.dress();
    this.runStep();
  }

  /** @param {string} student */
  followStudent(student) {
    const cells = this.cells.filter((cell) => isCode(cell) && stepOf(cell));
    const changed = cells.filter((cell) => student && !isHidden(cell) && handOver(cell, student));
    for (const cell of changed.length ? cells : []) {
      cell.model.outputs.clear();
      this.runner.forget(cell);
    }
  }

  runStep() {
    const last = this.cells.filter((cell) => isCode(cell) && stepOf(cell) === this.step).pop();
    if (last && this.state === "ready" && !this.showsCode) this.run(last);
  }

  /** @param {Jupyter.Cell} cell */
  runAgain(cell) {
    if (this.state !== "ready" && this.state !== "failed") return;
    this.runner.forget(cell);
    this.run(cell);
  }

  startIfDue() {
    if (this.state === "new" && this.isInFront && !this.showsCode) this.start();
  }

  async start() {
    const last = openingCells(this.cells).pop();
    this.enter(last ? "starting" : "ready");
    const timer = setTimeout(() => this.explainSlowStart(), SLOW_START);
    await this.panel.sessionContext.ready;
    await (last ? this.run(last) : this.kernel?.info.then(() => this.skipNeedlessSave()));
    clearTimeout(timer);
    this.runStep();
    setTimeout(() => this.offerRestartIfStuck(), SLOW_START);
  }

  offerRestartIfStuck() {
    const outputs = [...this.panel.node.querySelectorAll(".jp-OutputArea-output")];
    const isStuck = outputs.some((output) => NO_WIDGET.test(output.textContent?.trim() ?? ""));
    if (this.state !== "ready") return;
    if (!isStuck) return this.bar.say();
    const words = "This page has not loaded. Starting again closes any open room, and all saved work is safe.";
    this.bar.say(words, "Start again", () => this.restartAndReload());
    setTimeout(() => this.offerRestartIfStuck(), SLOW_START);
  }

  /** ipywidgets would go on waiting for the old kernel's widgets. */
  async restartAndReload() {
    this.isInFront = false;
    await this.kernel?.restart();
    this.skipNeedlessSave();
    location.reload();
  }

  explainSlowStart() {
    if (this.state !== "starting") return;
    if (this.settings.site || this.cells.filter(isCode).every(isHidden)) {
      this.bar.say("Starting… This can take a minute.");
    } else {
      this.bar.say("Starting… Some code may still be running.", "Stop the code", () => this.kernel?.interrupt());
    }
  }

  /** @param {Jupyter.Cell} last */
  async run(last) {
    const { losses } = this;
    const shown = this.cells.slice(0, this.cells.indexOf(last) + 1).filter((cell) => isCode(cell) && !isHidden(cell));
    this.markRunning(shown, true);
    try {
      const failed = await this.runner.runThrough(last);
      if (losses !== this.losses) return;
      this.failed = failed;
      if (failed && isHidden(failed)) this.fail(last);
      else this.enter("ready");
      this.dress();
      this.skipNeedlessSave();
    } catch {
      if (losses === this.losses) this.loseKernel(this.kernel && this.state !== "starting" ? "new" : "stopped");
    } finally {
      this.markRunning(shown, false);
    }
  }

  /**
   * @param {Jupyter.Cell[]} cells
   * @param {boolean} isRunning
   */
  markRunning(cells, isRunning) {
    for (const button of cells.map((cell) => this.runButton(cell))) {
      button.toggleAttribute("data-running", isRunning);
      worded(button, isRunning ? "Stop" : "Run");
    }
  }

  /** @param {Jupyter.Cell} last */
  fail(last) {
    this.enter("failed");
    this.bar.say("Something went wrong. The error is shown below.", "Try again", () => this.run(last));
  }

  /** What a person can change in the notebook. */
  edits() {
    return JSON.stringify([this.settings, this.cells.map((cell) => [sourceOf(cell), tagsOf(cell)])]);
  }

  /** What the kernel can show again is no reason to save, or to ask before a reload. Two tabs' saves would clash. */
  skipNeedlessSave() {
    const outputs = openingCells(this.cells).flatMap((cell) => cell.model.outputs.toJSON());
    const canShowAgain = this.settings.site || outputs.every(({ output_type }) => output_type !== "display_data");
    if (canShowAgain && !this.showsCode && this.edits() === this.saved) this.panel.context.model.dirty = false;
  }

  /** @param {string} status */
  onStatus(status) {
    if (status === "dead") {
      this.loseKernel("stopped");
    } else if (status.endsWith("restarting") || (status === "starting" && this.state === "ready")) {
      // Starting may be what killed it, and would do so again.
      this.loseKernel(this.state === "starting" || this.state === "stopped" ? "stopped" : "restarting");
    } else if (status === "idle" && this.state === "restarting") {
      this.enter("new");
      this.closeRestartDialog();
      this.startIfDue();
    }
  }

  /** @param {State} state */
  loseKernel(state) {
    this.losses++;
    this.runner.forgetAll();
    if (this.state === "unconfirmed" || !openingCells(this.cells).length) return;
    this.enter(state);
    this.startIfDue();
  }

  /** JupyterLab's "Kernel Restarting", which has only an Ok. */
  closeRestartDialog() {
    const dialog = document.querySelector(".jp-Dialog");
    const buttons = dialog?.querySelectorAll(".jp-Dialog-footer button") ?? [];
    const isAboutUs = dialog?.textContent?.includes(this.panel.context.path);
    if (!this.showsCode && isAboutUs && buttons.length === 1) /** @type {HTMLElement} */ (buttons[0]).click();
  }

  async startAgain() {
    const { sessionContext } = this.panel;
    this.bar.say("Starting…");
    try {
      if (this.kernel && this.kernel.status !== "dead") await this.start();
      else await sessionContext.changeKernel({ name: this.panel.context.model.defaultKernelName });
    } catch {
      this.enter("stopped");
    }
  }

  /** @param {State} state */
  enter(state) {
    this.state = state;
    this.panel.node.dataset.ttState = state;
    if (state === "unconfirmed") {
      const doubt =
        "This notebook is new to this computer, and it runs code. Start it only if you trust where it came from.";
      this.bar.say(doubt, "Start", () => this.confirm());
    } else if (state === "stopped") {
      this.bar.say("Python has stopped. Saved games and answers are safe.", "Start again", () => this.startAgain());
    } else {
      this.bar.say(state === "starting" || state === "restarting" ? "Starting…" : "");
    }
  }

  /**
   * JupyterLab's keys would add cells, or move into one that is not on show.
   * @param {KeyboardEvent} event
   */
  onKey(event) {
    const { target } = event;
    if (this.showsCode || !(target instanceof Element) || !this.panel.node.contains(target)) return;
    const cell = this.cells.find(({ node }) => node.contains(target));
    const asksToRun = event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
    if (asksToRun && cell && target.closest(".jp-InputArea")) {
      event.preventDefault();
      event.stopPropagation();
      this.runAgain(cell);
    } else if (target.matches(".jp-Cell, .jp-Notebook, a, .tt-page-top *, .tt-page-find *, .tt-page-run")) {
      event.stopPropagation();
    }
  }
}
