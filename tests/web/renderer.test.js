import assert from "node:assert/strict";
import { test } from "node:test";
import { Renderer } from "../../toolkit/scene/web/renderer.js";
import { openPage, WORDS } from "./page.js";

function setUp(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const sent = [];
  const renderer = new Renderer(openPage(), (message) => sent.push(message), WORDS, "<silence>");
  assert.deepEqual(sent.splice(0), [{ type: "hello" }]);
  const show = (scene, fields = {}) => {
    const frame = { title: "Table", seats: [], words: WORDS, scene, ...fields };
    renderer.receive({ type: "frame", serial: 1, whole: true, frame });
  };
  return { renderer, sent, show, find: (selector) => renderer.root.querySelector(selector) };
}

test("a missed frame is not patched: the page asks for a whole one", (t) => {
  const { renderer, sent, show, find } = setUp(t);
  show({ prompt: "Draw" });
  renderer.receive({ type: "frame", serial: 3, whole: false, frame: { scene: { prompt: "Play" } } });
  assert.deepEqual(sent, [{ type: "hello" }]);
  assert.equal(find(".tt-prompt").textContent, "Draw");
});

test("a press sends its key and press token, and silence is reported until an answer comes", (t) => {
  const { sent, show, find } = setUp(t);
  const scene = { actions: [{ type: "Button", key: "draw", label: "Draw", press_token: "7" }] };
  show(scene);
  find('[data-key="draw"]').click();
  assert.deepEqual(sent, [{ type: "press", key: "draw", press_token: "7", value: null }]);
  t.mock.timers.tick(5000);
  assert.equal(find(".tt-alerts").textContent, "<silence>");
  show(scene);
  assert.equal(find(".tt-alerts").textContent, "");
});

test("a tab sends its id, and not its label", (t) => {
  const { sent, show, find } = setUp(t);
  show({ stage: [{ type: "Tabs", key: "tab", press_token: "7", options: [{ id: "map", label: "Карта" }] }] });
  find(".tt-tab").click();
  assert.deepEqual(sent, [{ type: "press", key: "tab", press_token: "7", value: "map" }]);
});

test("a redraw does not start a bot's pause again", (t) => {
  const { sent, show } = setUp(t);
  show({}, { tick: "a", wait: 1000 });
  t.mock.timers.tick(600);
  show({}, { tick: "a", wait: 1000 });
  t.mock.timers.tick(400);
  assert.deepEqual(sent, [{ type: "tick", press_token: "a" }]);
});

test("a closed table moves no bot", (t) => {
  const { renderer, sent, show } = setUp(t);
  show({}, { tick: "a", wait: 1000 });
  renderer.close();
  t.mock.timers.tick(1000);
  assert.deepEqual(sent, []);
});

test("a screen reader hears only the lines that are new", (t) => {
  const { show, find } = setUp(t);
  show({ prompt: "Your turn.", log: ["Ben drew."] });
  show({ prompt: "Your turn.", log: ["Cy passed.", "Ben drew."] });
  assert.equal(find(".tt-voice").textContent, "Cy passed.");
});

test("a screen reader hears a ruling once, and a question that is on the stage", (t) => {
  const { show, find } = setUp(t);
  show({ log: ["Ben drew."], notice: { type: "Notice", title: "Ben drew.", text: "He had to." } });
  assert.equal(find(".tt-voice").textContent, "Ben drew. He had to.");
  show({ prompt: "Choose.", question: "Who?", stage: [{ type: "Group", parts: [{ type: "Text", text: "Who?" }] }] });
  assert.equal(find(".tt-voice").textContent, "Who? Choose.");
  show({ prompt: "Read first.", question: "How likely?" });
  assert.equal(find(".tt-voice").textContent, "Read first.");
});

test("the table takes its words and its language from each frame", (t) => {
  const { renderer, show, find } = setUp(t);
  assert.deepEqual([renderer.root.getAttribute("lang"), renderer.root.textContent], ["ru", WORDS.loading]);
  show({}, { words: { ...WORDS, language: "es", enlarge: "Ampliar" } });
  assert.deepEqual([renderer.root.getAttribute("lang"), find(".tt-tools").textContent], ["es", "Ampliar"]);
});
