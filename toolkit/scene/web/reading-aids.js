// The Words and Read aloud buttons, and what is read when.
import { around, find, h, morphChildren, svg } from "./dom.js";
import { meaningLine } from "./glossary.js";
import { Note } from "./note.js";
import { blockAround, blocksIn, localVoice, Speech } from "./speech.js";

const ICONS = {
  words: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  aloud: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  again: "M5 3v5h5M5 8a8 8 0 1 1-1 5",
  stop: "M6 6h12v12H6z",
};
// What is read unasked, in this order. Neither cards nor the board are among them, since they may be secret.
const STORY = ".tt-stage .tt-headline, .tt-stage .tt-headline + .tt-text";
const NEWS = `.tt-alerts, .tt-notice, .tt-finish > p, ${STORY}, .tt-prompt, .tt-advice`;
const STEP = ".tt-alerts, .tt-prompt, .tt-content";
const TABLE = `${NEWS}, .tt-stage, .tt-bottom`;
const DIALOG = ".tt-dialog > .tt-heading > p, .tt-dialog > .tt-body";

export class ReadingAids {
  /** @type {Wire.Frame | Wire.Page | undefined} */
  frame;
  isOn = false;
  /** The note that says that there is no voice. @type {HTMLElement | undefined} */
  apology;
  /** The language, step, curtain and dialog. When they change, the reading stops. */
  setting = "";
  /** @type {(string | null)[]} */
  heard = [];
  speech = new Speech({ changed: () => this.show(), failed: () => this.apologize() });
  closing = new AbortController();

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} page
   */
  constructor(root, page) {
    const { signal } = this.closing;
    this.root = root;
    this.page = page;
    this.note = new Note(root);
    root.addEventListener("click", (event) => this.onClick(event), true);
    root.addEventListener("keyup", ({ key, target }) => /^(Tab|Arrow)/.test(key) && this.readOne(target));
    window.addEventListener("pagehide", () => this.speech.stop(), { signal });
    // Voices load late, and only once they have been asked for.
    const retry = () => this.apology?.isConnected && this.turnOn();
    window.speechSynthesis?.addEventListener("voiceschanged", retry, { signal });
    window.speechSynthesis?.getVoices();
  }

  /** @param {Wire.Frame | Wire.Page} frame It has just been drawn. */
  follow(frame) {
    const before = this.frame;
    const { words, dialog, glossary } = frame;
    const place = frame.scene ? [!!frame.curtain, frame.curtain?.label] : [frame.step, frame.prompt];
    const setting = JSON.stringify([words.language, place, dialog?.title]);
    const hasMoved = setting !== this.setting;
    Object.assign(this, { frame, setting });
    this.speech.words = words;
    if (hasMoved || !glossary !== !before?.glossary) this.note.close();
    if (hasMoved) this.speech.stop();
    if (frame.signs_in && !before?.signs_in) this.isOn = false;
    const news = this.isOn ? this.blocks(this.news) : [];
    if (this.isOn && hasMoved) this.turnOn();
    else if (this.isOn) this.speech.add(news.filter((block) => !this.heard.includes(block.textContent)));
    this.heard = news.map((block) => block.textContent);
    this.show();
  }

  /** A hand of answers to a question is no secret. */
  get news() {
    return this.frame?.scene?.question ? `${NEWS}, .tt-hand` : NEWS;
  }

  /** @param {string} selectors */
  blocks(selectors) {
    const scopes = selectors.split(", ").flatMap((each) => [...this.page.querySelectorAll(each)]);
    return [...new Set(scopes.filter((scope) => !scope.closest("[inert]")).flatMap(blocksIn))];
  }

  /** @param {string} ofATable */
  readScreen(ofATable) {
    this.speech.stop();
    const beneath = this.frame?.scene ? ofATable : STEP;
    this.speech.add(this.blocks(this.frame?.dialog ? DIALOG : beneath));
    this.heard = this.blocks(this.news).map((block) => block.textContent);
  }

  /** @param {EventTarget | null} target */
  readOne(target) {
    const block = this.isOn && !around(target, ".tt-aids") && blockAround(target);
    if (!block) return;
    const description = document.getElementById(block.getAttribute("aria-describedby") ?? "");
    this.speech.stop();
    this.speech.add(description ? [block, description] : [block]);
  }

  turnOn() {
    if (!localVoice(this.frame?.words.language ?? "")) return this.apologize();
    this.note.close();
    this.isOn = true;
    this.readScreen(this.news);
  }

  turnOff() {
    this.isOn = false;
    this.speech.stop();
  }

  apologize() {
    this.turnOff();
    const words = this.frame?.words;
    const button = [...this.page.querySelectorAll("[data-aid=aloud]")].pop();
    if (!words || !(button instanceof HTMLElement)) return;
    const lines = words.no_voice.map((line) => h("p", {}, line));
    this.apology = this.note.open(button, words.aloud, lines, words);
  }

  /** @param {MouseEvent} event */
  onClick(event) {
    const { frame, note, speech } = this;
    const pressed = around(event.target, "[data-aid], .tt-term");
    const wasOpen = pressed === note.anchor;
    if (pressed || !around(event.target, ".tt-note")) note.close();
    // A key's press is not read, since it may play a card that is secret.
    if (!pressed || !frame) return event.detail && this.readOne(event.target);
    event.stopPropagation();
    const { aid, term } = pressed.dataset;
    if (wasOpen) return;
    if (aid === "aloud") return this.isOn ? this.turnOff() : this.turnOn();
    if (aid === "again") return this.readScreen(TABLE);
    speech.stop();
    if (aid && aid !== "words") return;
    const lines = (frame.glossary ?? []).filter((_, at) => aid || String(at) === term).map(meaningLine);
    if (!lines.length) lines.push(h("p", {}, frame.words.no_words));
    note.open(pressed, frame.words.words, lines, frame.words);
    if (this.isOn) speech.add(lines);
  }

  /** @type {(frame: Wire.Surround) => HTMLElement[]} */
  buttons({ words, glossary }) {
    /** @type {(aid: keyof typeof ICONS, key: string, more?: import("./dom.js").Attributes) => HTMLElement} */
    const button = (aid, key, more) => {
      const named = { "aria-label": words[aid], title: words[aid], "data-aid": aid, "data-key": `aid:${key}` };
      const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, [svg("path", { d: ICONS[aid] })]);
      return h("button", { class: "tt-button", type: "button", ...named, ...more }, icon, h("span", {}, words[aid]));
    };
    return [
      ...(glossary ? [button("words", "words", { "aria-haspopup": "dialog" })] : []),
      ...(this.isOn ? [button(this.speech.utterance ? "stop" : "again", "again")] : []),
      button("aloud", "aloud", { "aria-pressed": String(this.isOn) }),
    ];
  }

  show() {
    const { frame, root } = this;
    if (!frame) return;
    for (const holder of root.querySelectorAll(".tt-reading-aids")) morphChildren(holder, this.buttons(frame));
    find(root, "[data-read]")?.removeAttribute("data-read");
    const [now] = this.speech.queue;
    if (now?.block.textContent === now?.whole) now?.block.setAttribute("data-read", "");
  }

  get isReading() {
    return !!this.speech.utterance && speechSynthesis.speaking;
  }

  close() {
    this.turnOff();
    this.closing.abort();
  }
}
