// Draws the frames that arrive and sends presses back. It knows no game and no transport.
import { asset, deliver, need, PLOTLY, plotly } from "./assets.js";
import { paint } from "./board.js";
import { rebuilt } from "./changes.js";
import { Countdown } from "./countdown.js";
import { classes, download, find, h, morphChildren } from "./dom.js";
import { frameNodes, pageNodes, spoken } from "./frame.js";
import { fillScreen, leaveScreen, onLeavingScreen } from "./full-screen.js";
import { withTerms } from "./glossary.js";
import { point } from "./guide.js";
import { folderPage, placeAlerts, placeDialog, showPrompt } from "./in-view.js";
import { choose, listen } from "./input.js";
import { chosenLanguage, onLanguage } from "./language.js";
import { Motion } from "./motion.js";
import { part } from "./parts.js";
import { ReadingAids } from "./reading-aids.js";
import { Tours } from "./tour.js";

const PATIENCE = 5000;

export class Renderer {
  /** @type {Wire.Frame | Wire.Page | undefined} */
  frame;
  /** @type {Wire.Part<"Board"> | undefined} */
  picture;
  /** @type {Map<string, Wire.Board>} */
  boards = new Map();
  /** @type {string[]} */
  said = [];
  /** The control that opened the dialog. @type {HTMLElement | undefined} */
  opener;
  /** The bot's turn that is being timed. @type {string | undefined} */
  due;
  tipId = `tt-tip-${Math.random().toString(36).slice(2)}`;
  serial = NaN;
  enlarged = false;
  quiet = false;
  placed = { dialog: "", alerts: "", folder: "", step: "", speech: "" };
  timers = { answer: 0, tick: 0 };

  /**
   * @param {HTMLElement} host
   * @param {Wire.Send} send
   * @param {Wire.Words} words These serve until a frame brings its own.
   * @param {string} silence What to say when a press gets no answer.
   * @param {boolean} [offersLanguages] A teacher's screen neither offers them nor follows the device's choice.
   */
  constructor(host, send, words, silence, offersLanguages = true) {
    this.offersLanguages = offersLanguages;
    this.stopFollowing = onLanguage((language) => {
      if (this.offersLanguages) this.ask({ type: "language", language });
    });
    this.send = send;
    this.words = words;
    this.silence = silence;
    this.placeholder = h("p", { class: "tt-text tt-quiet" }, words.loading);
    this.page = h("div", { class: "tt-page" }, this.placeholder);
    this.voice = h("div", { class: "tt-voice", "aria-live": "polite" });
    const attributes = { class: "tt-root", lang: words.language, "data-lm-suppress-shortcuts": "true" };
    this.root = h("div", attributes, this.page, this.voice);
    this.countdown = new Countdown(this.root);
    this.motion = new Motion(this.root);
    this.aids = new ReadingAids(this.root, this.page);
    this.sizes = new ResizeObserver(() => this.paintBoards());
    this.tours = new Tours(this.root, {
      redraw: () => this.redraw(),
      choose: (pick) => choose(this.root, pick, (message) => this.ask(message)),
    });
    host.append(this.root);
    listen(this.root, { press: (message) => this.ask(message), enlarge: () => this.enlarge(!this.enlarged) });
    onLeavingScreen(this.root, () => this.enlarge(false));
    this.ask({ type: "hello" });
  }

  /** @param {Wire.FromPage} message */
  ask(message) {
    this.timers.answer ||= setTimeout(() => this.goQuiet(), PATIENCE);
    const language = message.type === "hello" && this.offersLanguages && chosenLanguage();
    try {
      this.send(language ? { ...message, language } : message);
    } catch {
      this.goQuiet();
    }
  }

  goQuiet(silence = this.silence) {
    this.silence = silence;
    this.quiet = true;
    if (this.frame) this.draw();
    else this.placeholder.textContent = silence;
  }

  /** @param {Wire.ToRenderer} message */
  receive(message) {
    switch (message.type) {
      case "asset":
        return deliver(message);
      case "download":
        return download(message);
      case "picture":
        this.picture = message.picture;
        return this.showAnswer();
      case "frame":
        return this.receiveChanges(message);
    }
  }

  /** @param {Wire.Changes} changes */
  receiveChanges(changes) {
    const missedOne = !changes.whole && changes.serial !== this.serial + 1;
    if (missedOne) return this.ask({ type: "hello" });
    /** @type {Wire.Frame | Wire.Page} */
    const frame = rebuilt(changes.frame, this.frame);
    const table = frame.scene ? frame : undefined;
    this.frame = frame;
    this.serial = changes.serial;
    this.words = frame.words;
    this.countdown.start(table?.seconds_left, this.words);
    this.pace(table?.tick, table?.wait);
    this.showAnswer();
    this.motion.greet(frame);
    if (changes.greet) this.greet();
  }

  showAnswer() {
    clearTimeout(this.timers.answer);
    this.timers.answer = 0;
    this.quiet = false;
    this.redraw();
  }

  // Also asks for whatever the drawing lacks.
  redraw() {
    this.draw();
    const keys = new Set([this.frame?.scene?.art, ...this.tours.wanted(this.boards)]);
    for (const board of this.boards.values()) keys.add(board.outlines).add(PLOTLY);
    for (const image of this.root.querySelectorAll("img")) keys.add(image.dataset.asset);
    for (const key of keys) {
      if (key && !asset(key)) need(key, this.send).then(() => this.draw());
    }
  }

  /**
   * The page sets the bots' pace, so a table that nobody can see stands still.
   * A press that is no move, such as a mark or a change of tab, does not start their pause again.
   * @param {string} [tick]
   * @param {number} [wait]
   */
  pace(tick, wait) {
    if (tick && tick === this.due) return;
    clearTimeout(this.timers.tick);
    this.due = tick;
    if (!tick) return;
    this.timers.tick = setTimeout(() => {
      this.due = undefined;
      // A ruling is heard out before a bot replaces it.
      if (this.aids.isReading) return this.pace(tick, 300);
      this.ask({ type: "tick", press_token: tick });
    }, wait);
  }

  draw() {
    const { frame, root } = this;
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const hadFocus = focused && root.contains(focused);
    const token = focused?.dataset?.pressToken;
    const hadDialog = !!find(root, ".tt-dialog");
    root.setAttribute("lang", this.words.language);
    root.classList.toggle("tt-picture", !frame);
    root.classList.toggle("tt-larger", !!frame?.larger_text);
    const leaf = frame && !frame.scene ? frame : undefined;
    this.page.className = leaf ? classes("tt-leaf", leaf.wide && "tt-broad", leaf.step && "tt-lesson") : "tt-page";
    root.dataset.student = leaf?.student ?? "";
    root.dataset.step = leaf?.step ?? "";
    this.boards = new Map();
    morphChildren(this.page, withTerms(this.nodes(), frame));
    if (frame?.scene && frame.guide?.keys) point(this.page, frame.guide.keys, this.tipId);
    this.sizes.disconnect();
    for (const board of root.querySelectorAll(".tt-board")) this.sizes.observe(board);
    this.paintBoards();
    if (!frame) return;
    this.aids.follow(frame);
    this.placeOverlays();
    if (hadFocus) this.keepFocus(focused, token, hadDialog);
    this.speak(spoken(frame));
  }

  nodes() {
    const { frame } = this;
    const context = {
      words: this.words,
      boards: this.boards,
      view: this.tipId,
      tours: this.tours,
      art: /** @type {Wire.Art | undefined} */ (asset(frame?.scene?.art)),
      enlarged: this.enlarged,
      offersLanguages: this.offersLanguages,
      readingAids: () => (frame ? this.aids.buttons(frame) : []),
      alerts: this.quiet ? [this.silence] : (frame?.alerts ?? []),
      countdown: this.countdown.node(),
    };
    if (frame?.scene) return frameNodes(frame, context);
    if (frame) return pageNodes(frame, context);
    return this.picture ? [part(this.picture, context)] : [this.placeholder];
  }

  /** @param {string[]} lines */
  speak(lines) {
    const news = lines.filter((line) => !this.said.includes(line));
    if (news.length) this.voice.textContent = news.join(" ");
    this.said = lines;
  }

  // Only when they have changed, or a dashboard's redraws would fight someone who is scrolling.
  placeOverlays() {
    const dialog = find(this.root, ".tt-dialog");
    const alerts = find(this.root, ".tt-alerts");
    const speech = find(this.root, ".tt-stage > .tt-dark");
    const now = {
      dialog: dialog ? `${dialog.getAttribute("aria-label")} ${find(dialog, ".tt-body")?.scrollHeight}` : "",
      alerts: alerts?.textContent ?? "",
      folder: folderPage(this.root),
      step: this.root.dataset.step ?? "",
      speech: speech?.querySelector(".tt-headline")?.textContent ?? "",
    };
    const prompt = find(this.root, ".tt-prompt");
    const hasTurned = (this.placed.folder && now.folder !== this.placed.folder) || now.step !== this.placed.step;
    if (prompt && hasTurned) showPrompt(this.root, prompt);
    if (speech && now.speech !== this.placed.speech) showPrompt(this.root, speech);
    if (dialog && now.dialog !== this.placed.dialog) placeDialog(this.root, dialog);
    if (alerts && now.alerts !== this.placed.alerts) placeAlerts(this.root, alerts);
    this.placed = now;
  }

  /**
   * @param {HTMLElement} focused What had the focus before the redraw.
   * @param {string | undefined} token The one that it had then.
   * @param {boolean} hadDialog
   */
  keepFocus(focused, token, hadDialog) {
    const dialog = find(this.root, ".tt-dialog");
    if (dialog && !hadDialog) this.opener = focused;
    const wanted = hadDialog && !dialog ? this.opener : focused;
    // A card that was played must not hand its focus to the card that takes its place in the next hand.
    const spent = wanted?.closest(".tt-card") && wanted.dataset.pressToken !== token;
    const usable = wanted?.isConnected && !spent && !wanted.closest("[inert]") && !(dialog && wanted === this.root);
    const fallback = dialog ? find(dialog, ".tt-body") : find(this.root, ".tt-prompt");
    const target = usable ? wanted : fallback;
    if (document.activeElement !== target) target?.focus({ preventScroll: true });
  }

  plots() {
    return /** @type {NodeListOf<HTMLElement>} */ (this.root.querySelectorAll(".tt-plot"));
  }

  paintBoards() {
    for (const plot of this.plots()) {
      const board = this.boards.get(plot.dataset.board ?? "");
      if (board) paint(plot, board);
    }
  }

  // A table that has just been dealt or reloaded comes into view and takes the keyboard.
  greet() {
    const show = () => {
      // At the top, so that a dashboard has room to grow.
      this.root.scrollIntoView({ block: "start" });
      find(this.root, ".tt-prompt")?.focus({ preventScroll: true });
    };
    if (this.root.offsetHeight) return show();
    const attached = new ResizeObserver(() => {
      if (!this.root.offsetHeight) return;
      attached.disconnect();
      show();
    });
    attached.observe(this.root);
  }

  /** @param {boolean} on */
  enlarge(on) {
    if (on === this.enlarged) return;
    this.enlarged = on;
    this.root.classList.toggle("tt-enlarged", on);
    if (on) fillScreen(this.root);
    else leaveScreen(this.root);
    this.draw();
    const wayOut = this.frame && !this.frame.scene && this.frame.way_out;
    if (on && wayOut) this.ask({ type: "press", ...wayOut });
  }

  close() {
    clearTimeout(this.timers.tick);
    clearTimeout(this.timers.answer);
    this.countdown.stop();
    this.aids.close();
    this.stopFollowing();
    if (this.enlarged) leaveScreen(this.root);
    this.sizes.disconnect();
    for (const plot of this.plots()) plotly()?.purge(plot);
    this.root.remove();
  }
}
