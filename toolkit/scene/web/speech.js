// Says what elements show, with voices that are on the device. Any other voice would send the text to a server.

const BLOCKS = "p, li, h1, h2, h3, h4, tr, button, label, img, [role=img], .tt-card, .tt-notice > strong";
const SILENT = "[aria-hidden=true], [hidden], textarea, select, pre, .tt-tour:not(:focus-within)";
const SIGNS = /[\u2190-\u21ff\u2500-\u2bff_]|\p{Extended_Pictographic}|\ufe0f/gu;
// A sentence such as "Choose one with a ✓." makes no sense without it.
const NAMED_CHECK = /(\p{L} )✓(?=[.,]| \p{Ll})/gu;
const SENTENCE_END = /([^\s.]{3}[.!?]["”)]?)\s/g;
// Chrome cuts off a long utterance, so a long sentence is broken at a comma or a space.
const BREATH = /\S.{0,160}$|\S.{40,160}[,;:]\s|\S.{0,160}\s|\S+/gm;

/** @typedef {{ block: Element, whole: string, text: string, language: string }} Piece */

/** @type {(language: string, preferred?: string[]) => SpeechSynthesisVoice | undefined} */
export function localVoice(language, preferred = []) {
  const tag = (/** @type {string} */ name) => name.toLowerCase().replace("_", "-");
  const base = (/** @type {string} */ name) => tag(name).split("-")[0];
  const best = preferred.map(tag).reverse();
  const rank = (/** @type {SpeechSynthesisVoice} */ voice) => 2 * best.indexOf(tag(voice.lang)) + +voice.default;
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter((voice) => voice.localService && base(voice.lang) === base(language));
  return usable.sort((a, b) => rank(b) - rank(a))[0];
}

/** @type {(scope: Element) => Element[]} The paragraphs, cards and such that can be seen in it, or itself. */
export function blocksIn(scope) {
  if (scope.matches(SILENT) || getComputedStyle(scope).display === "none") return [];
  return scope.matches(BLOCKS) ? [scope] : [...scope.children].flatMap(blocksIn);
}

/** @param {EventTarget | null} target */
export function blockAround(target) {
  return target instanceof Element && (target.closest("button, label, .tt-card") ?? target.closest(BLOCKS));
}

/** @type {(node: Node, language: string) => [string, string][]} Each run of text, with its language. */
function runs(node, language) {
  if (!(node instanceof Element)) return [[(node.nodeValue ?? "").replace(/\s+/g, " "), language]];
  const { display } = getComputedStyle(node);
  if (node.matches(SILENT) || display === "none") return [];
  const own = node.getAttribute("lang") ?? language;
  const named =
    node.matches("button, img, [role=img]") && (node.getAttribute("aria-label") ?? node.getAttribute("alt"));
  const gap = /** @type {[string, string]} */ ([display === "inline" ? "" : "\n", own]);
  return named ? [[named, own]] : [gap, ...[...node.childNodes].flatMap((child) => runs(child, own)), gap];
}

/** @type {(block: Element, checkMark: string) => Piece[]} */
function pieces(block, checkMark) {
  /** @type {[string, string][]} */
  const joined = [];
  for (const [text, language] of runs(block, block.closest("[lang]")?.getAttribute("lang") ?? "")) {
    const last = joined.at(-1);
    if (last?.[1] === language) last[0] += text;
    else joined.push([text, language]);
  }
  const whole = block.textContent ?? "";
  return joined.flatMap(([run, language]) => {
    const meant = run.replace(NAMED_CHECK, `$1${checkMark}`);
    const lines = meant.replace(SIGNS, " ").replace(/ ·/g, ",").replace(/ +/g, " ").replace(SENTENCE_END, "$1\n");
    const worded = (lines.match(BREATH) ?? []).filter((text) => /[\p{L}\p{N}]/u.test(text));
    return worded.map((text) => ({ block, whole, text: text.trim(), language }));
  });
}

export class Speech {
  /** The first is being said. @type {Piece[]} */
  queue = [];
  /** Held, since Chrome may otherwise collect it before its end is heard. @type {SpeechSynthesisUtterance | null} */
  utterance = null;
  /** @type {Wire.Words | undefined} */
  words;

  /** @param {{ changed: () => void, failed: () => void }} listener */
  constructor(listener) {
    this.listener = listener;
  }

  /** @param {Element[]} blocks They follow whatever is still on the page and yet to be said. */
  add(blocks) {
    const kept = this.queue.filter(({ block, whole }, at) => !at || (block.isConnected && block.textContent === whole));
    this.queue = [...kept, ...blocks.flatMap((block) => pieces(block, this.words?.check_mark ?? ""))];
    if (!this.utterance) this.next();
  }

  next() {
    this.utterance = null;
    while (this.queue.length && !this.utterance) {
      const voice = localVoice(this.queue[0].language, this.words?.voices);
      if (voice) this.say(this.queue[0].text, voice);
      else this.queue.shift();
    }
    this.listener.changed();
  }

  /** @type {(text: string, voice: SpeechSynthesisVoice) => void} */
  say(text, voice) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
    this.utterance = utterance;
    utterance.onend = () => {
      if (this.utterance !== utterance) return;
      this.queue.shift();
      this.next();
    };
    utterance.onerror = ({ error }) => {
      if (this.utterance !== utterance) return;
      this.utterance = null;
      this.stop();
      if (error !== "interrupted" && error !== "canceled") this.listener.failed();
    };
    speechSynthesis.speak(utterance);
  }

  stop() {
    const wasSaying = this.utterance;
    this.queue = [];
    this.next();
    if (wasSaying) speechSynthesis.cancel();
  }
}
