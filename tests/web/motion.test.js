import assert from "node:assert/strict";
import { test } from "node:test";
import { Renderer } from "../../toolkit/scene/web/renderer.js";
import { openPage, WORDS } from "./page.js";

const RIGHT = { type: "Notice", title: "Right", text: "They touch.", tone: "good" };
const WRONG = { type: "Notice", title: "Wrong", text: "They do not.", tone: "bad" };
const FINISH = { headline: "You win!", standings: [{ place: 1, rank: "1", mark: "●", name: "Ana" }] };

/** `show` gives the class of each thing that a frame set moving. */
function setUp(t, { reduced = false } = {}) {
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const renderer = new Renderer(openPage(), () => {}, WORDS, "");
  const moved = new Set();
  globalThis.matchMedia = () => ({ matches: reduced });
  Element.prototype.scrollIntoView = () => {};
  Element.prototype.animate = function () {
    moved.add(this.className);
    return {};
  };
  return (scene, fields = {}) => {
    moved.clear();
    const frame = { title: "Table", seats: [], words: WORDS, scene, ...fields };
    renderer.receive({ type: "frame", serial: 1, whole: true, frame });
    return [...moved];
  };
}

const scoring = (badge) => ({ seats: [{ mark: "●", name: "Ana", badge }] });

test("a new ruling moves once, and not again when it is redrawn or comes back", (t) => {
  const show = setUp(t);
  show({});
  assert.deepEqual(show({ notice: RIGHT }), ["tt-notice tt-good", "tt-stamp tt-good"]);
  assert.deepEqual([show({ notice: RIGHT }), show({}), show({ notice: RIGHT })], [[], [], []]);
  assert.deepEqual(show({ aside: [WRONG] }), ["tt-notice tt-bad", "tt-stamp tt-bad"]);
  assert.deepEqual(show({ notice: { ...RIGHT, tone: "info" } }), []);
  assert.deepEqual(show({ notice: { ...WRONG, title: "Caught", mood: "good" } }).at(-1), "tt-stamp tt-good");
});

test("nothing moves after a reload", (t) => {
  const show = setUp(t);
  assert.deepEqual([show({ notice: RIGHT }), show({ notice: RIGHT })], [[], []]);
});

test("a badge moves when its score changes", (t) => {
  const show = setUp(t);
  assert.deepEqual([show({}, scoring("1")), show({}, scoring("1"))], [[], []]);
  assert.deepEqual(show({}, scoring("4")), ["tt-badge", "tt-old-score"]);
});

test("the finish is celebrated once, and the replay sets nothing moving", (t) => {
  const show = setUp(t);
  show({});
  assert.deepEqual(show({}, { finish: FINISH }), ["tt-standing tt-winner", "tt-confetti"]);
  assert.deepEqual(show({ notice: WRONG }, { finish: FINISH }), []);
});

test("confetti does not fall on the lesson's next step", (t) => {
  const show = setUp(t);
  show({});
  show({}, { finish: FINISH });
  assert.ok(document.querySelector(".tt-confetti"));
  show(undefined, { prompt: "Examine" });
  assert.equal(document.querySelectorAll(".tt-confetti").length, 0);
});

test("nothing moves for someone who has asked for less motion", (t) => {
  const show = setUp(t, { reduced: true });
  show({}, scoring("1"));
  assert.deepEqual([show({ notice: RIGHT }, scoring("4")), show({}, { finish: FINISH })], [[], []]);
});
