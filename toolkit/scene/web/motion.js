// The short motions that greet news: a ruling, a change of score, the end of the game. None of them carries any
// meaning that is not also on the page, and someone who has asked for less motion gets none.
import { classes, find, h } from "./dom.js";

const GOOD = '[data-mood="good"]';
const BAD = '[data-mood="bad"]';
const GLAD = [{ transform: "none" }, { transform: "translateY(-0.5em) scale(1.03)" }, { transform: "none" }];
const SORRY = [0, -0.4, 0.4, -0.25, 0.25, 0].map((em) => ({ transform: `translateX(${em}em)` }));
const STAMPS = {
  good: [
    { transform: "scale(0.2)", opacity: 0 },
    { transform: "scale(1.2)", opacity: 1, offset: 0.2 },
    { transform: "none", opacity: 1, offset: 0.7 },
    { transform: "translateY(-0.8em)", opacity: 0 },
  ],
  bad: [
    { transform: "none", opacity: 0 },
    { transform: "rotate(-14deg)", opacity: 1, offset: 0.15 },
    { transform: "rotate(10deg)", opacity: 1, offset: 0.35 },
    { transform: "none", opacity: 1, offset: 0.7 },
    { transform: "translateY(0.6em)", opacity: 0 },
  ],
};
const CONFETTI = ["#f2b705", "#1f5fa8", "#d9480f", "#2f9e5b", "#9c4dcc"];

export function isMotionWelcome() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Motion {
  /** @type {Wire.Frame | Wire.Page | undefined} */
  last;
  /** What each badge said in the last frame. @type {WeakMap<Element, string>} */
  badges = new WeakMap();
  /** The latest good or bad notices. One that is hidden while a card is chosen is no news when it comes back. */
  rulings = [""];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.layer = h("div", { class: "tt-effects", "aria-hidden": "true" });
    root.append(this.layer);
  }

  /**
   * Called once for each frame, after it is drawn. Nothing in a page's first frame is news, nor in its first in another language.
   * @param {Wire.Frame | Wire.Page} frame
   */
  greet(frame) {
    const { last } = this;
    const notices = [...this.root.querySelectorAll(`${GOOD}, ${BAD}`)];
    const news = notices.filter((notice) => !this.rulings.includes(notice.textContent ?? ""));
    if (news.length) this.rulings = notices.map((notice) => notice.textContent ?? "");
    this.last = frame;
    if (last?.scene && !frame.scene) this.layer.replaceChildren();
    const changes = this.changedBadges();
    if (!last || last.words.language !== frame.words.language || (last.scene && last.finish) || !isMotionWelcome())
      return;
    if (frame.scene && frame.finish) return last.scene && this.celebrate();
    for (const [badge, before] of changes) this.turnOver(badge, before);
    for (const notice of news) notice.animate(notice.matches(GOOD) ? GLAD : SORRY, 500);
    if (news.length) this.stamp(news[0].matches(GOOD) ? "good" : "bad");
  }

  /** Each with what it said before. */
  changedBadges() {
    /** @type {Map<Element, string>} */
    const changes = new Map();
    for (const badge of this.root.querySelectorAll(".tt-badge")) {
      const before = this.badges.get(badge);
      if (before && before !== badge.textContent) changes.set(badge, before);
      this.badges.set(badge, badge.textContent ?? "");
    }
    return changes;
  }

  /**
   * On a phone the notice itself may be below the screen's edge, so a mark also shows at the corner of the board.
   * @param {"good" | "bad"} tone
   */
  stamp(tone) {
    const board = find(this.root, ".tt-stage .tt-board") ?? find(this.root, ".tt-stage");
    if (!board) return;
    const { right, bottom } = board.getBoundingClientRect();
    const mark = h("span", { class: classes("tt-stamp", `tt-${tone}`) }, tone === "good" ? "✓" : "✕");
    this.float(mark, right, bottom, STAMPS[tone], { duration: 1100, easing: "ease-out" });
  }

  /**
   * The old score drops away, and the new one swells.
   * @type {(badge: Element, before: string) => void}
   */
  turnOver(badge, before) {
    const { left, top } = badge.getBoundingClientRect();
    const lit = { transform: "scale(1.3)", backgroundColor: "#ffd666", color: "#1c2430" };
    badge.animate([{}, { ...lit, offset: 0.2 }, { ...lit, transform: "none", offset: 0.7 }, {}], 1200);
    const falling = [{ opacity: 0.9 }, { transform: "translateY(1.6em)", opacity: 0 }];
    this.float(h("s", { class: "tt-old-score" }, before), left, top, falling, { duration: 1200, easing: "ease-out" });
  }

  // The last place rises first.
  celebrate() {
    const steps = [...this.root.querySelectorAll(".tt-standing")].reverse();
    const rising = [{ transform: "scale(0)" }, { transform: "scale(1.08)", offset: 0.7 }, { transform: "none" }];
    for (const [at, step] of steps.entries())
      step.animate(rising, { duration: 350, delay: at * 120, fill: "backwards" });
    find(this.root, ".tt-finish")?.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = this.root.getBoundingClientRect();
    for (let piece = 0; piece < 48; piece++) {
      const paper = h("span", { class: "tt-confetti", style: `background: ${CONFETTI[piece % CONFETTI.length]}` });
      const drift = (Math.random() - 0.5) * 160;
      const landed = `translate(${drift}px, ${Math.min(height, innerHeight)}px) rotate(${drift * 9}deg)`;
      const falling = [{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { transform: landed, opacity: 0 }];
      const timing = { duration: 1500 + Math.random() * 900, delay: Math.random() * 700, easing: "ease-in" };
      this.float(paper, left + Math.random() * width, top - 20, falling, timing);
    }
  }

  /**
   * Shows something at a point of the window for as long as it moves.
   * @type {(node: HTMLElement, x: number, y: number, frames: Keyframe[], timing: KeyframeAnimationOptions) => void}
   */
  float(node, x, y, frames, timing) {
    this.layer.append(node);
    const { left, top } = this.layer.getBoundingClientRect();
    node.style.left = `${x - left}px`;
    node.style.top = `${y - top}px`;
    node.animate(frames, timing).onfinish = () => node.remove();
  }
}
