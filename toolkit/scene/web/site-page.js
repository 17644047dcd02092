// A page of the static site: it joins the renderer to the worker that runs Python.
import { PLOTLY } from "./assets.js";
import { find } from "./dom.js";
import { watchQuiet } from "./quiet.js";
import { Renderer } from "./renderer.js";
import { keepSite } from "./site-keep.js";
import { pageLanguage } from "./site-language.js";
import { LatePlotly } from "./site-plotly.js";
import { Status } from "./site-status.js";
import { LastStudent } from "./site-student.js";

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (find(document, `#${id}`));
/** @type {Site.Settings} */
const settings = JSON.parse(element("settings").textContent ?? "");
const { quiet } = settings;
let { words } = settings;

class SitePage {
  worker = new Worker(settings.worker, { type: "module" });
  plotly = new LatePlotly(settings.runtime.plotly);
  status = new Status(element("status"), words, downloadSize(settings.runtime));
  student = new LastStudent({ key: `tabletop ${location.pathname}`, isReturn: isReturn(), patience: quiet.patience });
  isDownloaded = false;
  hasStarted = false;
  /** Says the status again, in other words. */
  retell = () => this.status.progress(0);

  constructor() {
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.onerror = ({ message }) => this.fail(message);
    const page = { ...settings.page, student: this.student.name };
    this.worker.postMessage({ runtime: settings.runtime, page, site: new URL(".", location.href).pathname });
    this.retell();
    this.renderer = new Renderer(element("screen"), (message) => this.post(message), words.renderer, words.slow);
    watchQuiet({
      moments: () => quiet.moments,
      touched: this.student.touched,
      onQuiet: (seconds) => this.worker.postMessage({ type: "quiet", seconds }),
      onUse: (touched) => this.student.keep({ touched }),
    });
    pageLanguage.tell(this);
  }

  /** @param {Site.Words} others */
  reword(others) {
    words = this.status.words = others;
    this.renderer.silence = words.slow;
    this.retell();
  }

  /** @type {Site.LanguageListener["speak"]} */
  speak(language, files) {
    this.worker.postMessage({ type: "language", language, files });
  }

  // The renderer is waiting for an answer to its request for a language.
  carryOn() {
    this.worker.postMessage({ type: "language" });
  }

  /** @param {Wire.FromPage} message */
  post(message) {
    if (message.type === "need" && message.key === PLOTLY) return this.plotly.run();
    if (message.type === "language") return;
    const typing = message.type === "press" && message.key === focusedBox()?.dataset.key;
    this.worker.postMessage(typing ? { ...message, typing } : message);
  }

  /** @param {Site.FromWorker} message */
  hear(message) {
    switch (message.type) {
      case "progress":
        return this.noteProgress(message.share);
      case "failed":
        return this.fail(message.cause);
      case "student":
        return this.student.keep({ name: message.name });
      case "storage":
        element("unsaved").hidden = message.works;
        return;
      case "frame":
        return this.show(message);
      default:
        return this.renderer.receive(message);
    }
  }

  /** @param {number} share */
  async noteProgress(share) {
    this.retell = () => this.status.progress(share);
    this.retell();
    if (share < 1 || this.isDownloaded) return;
    this.isDownloaded = true;
    await this.plotly.fetch();
    // While Python starts, there is nothing to type in. If that is over, plotly waits for the first board.
    if (!this.hasStarted) this.plotly.run();
  }

  /** @param {Wire.Changes} changes */
  show(changes) {
    if (!this.hasStarted) this.plotly.fetch().then(keepSite);
    this.hasStarted = true;
    this.retell = () => this.status.finish();
    this.retell();
    this.renderer.receive(changes);
    const { frame } = this.renderer;
    const stage = frame?.scene || frame?.wide || this.student.name ? "working" : "opening";
    if (stage === "working" && document.body.dataset.stage !== stage) scrollTo(0, 0);
    document.body.dataset.stage = stage;
  }

  /** @param {string} [cause] */
  fail(cause) {
    this.worker.terminate();
    document.body.dataset.stage = "opening";
    const beforeStarting = this.isDownloaded ? "not_started" : "not_downloaded";
    this.retell = () => this.status.fail(words[this.hasStarted ? "stopped" : beforeStarting], cause);
    this.retell();
  }
}

/** @param {Site.Runtime} runtime */
function downloadSize({ files }) {
  return Object.values(files).reduce((sum, file) => sum + file.bytes, 0);
}

function isReturn() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "reload" || visit?.type === "back_forward";
}

function focusedBox() {
  return find(document, ":is(input[type=text], input[type=range], textarea):focus");
}

/** @param {Site.Runtime} runtime */
function makeAbsolute(runtime) {
  const absolute = (/** @type {string} */ address) => new URL(address, location.href).href;
  runtime.loader = absolute(runtime.loader);
  for (const file of Object.values(runtime.files)) file.address = absolute(file.address);
}

if (!document.body.dataset.obstacle) {
  makeAbsolute(settings.runtime);
  new SitePage();
}
