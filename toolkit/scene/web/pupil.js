// A room's page: it joins the renderer to the room's websocket.
import { deliver, PLOTLY } from "./assets.js";
import { around, h } from "./dom.js";
import { socket } from "./early-socket.js";
import { chooseLanguage, chosenLanguage, onLanguage } from "./language.js";
import { ownerOf, PressNotice } from "./press-notice.js";
import { Renderer } from "./renderer.js";
import { SeatToken } from "./seat-token.js";

const LANGUAGES_ROOM = "tabletop-language-room";
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/**
 * @type {{
 *   renderer: Wire.Words,
 *   troubles: Record<import("./room-socket.js").Trouble, string>,
 *   presses: import("./press-notice.js").Words,
 * }}
 */
let words = JSON.parse(main.dataset.words ?? "");
const browsersWords = words;
const token = new SeatToken();
// A card's square holds a student's own code, which must not stay in the address for the next student.
let card = location.hash.match(/^#me-(.*)/)?.[1] ?? "";
if (card) history.replaceState(null, "", location.pathname);
let code = location.hash.slice(1) || (history.state?.projectorKey ?? "");
// The room's name for who is at the device and what it shows. A press counts only there.
let place = "";
// What was pressed while the page asked who is there. That is the next student's choice, so it outlasts the last one.
const chosenOnArrival = new Set();
let isProjector = false;
let isPlotlyFetched = false;
let isPlotlyRun = false;

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = followTheme;
followTheme();

// A redraw gives each box the room's text, which is behind while the wifi is down.
class RoomRenderer extends Renderer {
  draw() {
    super.draw();
    const latest = new Map(socket.presses.all.map(({ press }) => [press.key, press]));
    for (const box of boxes()) {
      const waiting = latest.get(box.dataset.key);
      const isItsOwn = waiting?.place === place && waiting.press_token === box.dataset.pressToken;
      if (isItsOwn && box !== document.activeElement) box.value = String(waiting.value);
    }
  }
}

const notice = new PressNotice(words.presses, { takeBack: () => socket.presses.takeBack(), changed: drawNotice });
document.head.append(notice.marks);
main.append(notice.node);
const renderer = new RoomRenderer(main, post, words.renderer, words.troubles.lost);
socket.listen({
  opened(room) {
    if (isAnotherRoom(room)) forgetLanguage();
    token.room = room;
    // A new connection begins in the browser's language.
    if (!chosenLanguage() || chosenLanguage() === browsersWords.renderer.language) useWords(browsersWords);
    post({ type: "hello", language: chosenLanguage() || undefined });
  },
  heard: hear,
  dropped: (trouble) => renderer.goQuiet(words.troubles[trouble]),
  lapsed: (press) => notice.noteLapsed(press),
  doubted() {
    notice.news = "doubtful";
  },
  waiting: drawNotice,
});
onLanguage((language) => {
  try {
    localStorage.setItem(LANGUAGES_ROOM, language && token.room);
  } catch {}
});
for (const type of ["click", "input"]) main.addEventListener(type, noteChoice, { capture: true });
addEventListener("online", () => socket.retryNow());
addEventListener("hashchange", () => location.reload());

/** @param {Event} event */
function noteChoice({ target }) {
  if (!ownerOf(place)) chosenOnArrival.add(around(target, "[data-key]")?.dataset.key);
}

function followTheme() {
  document.body.dataset.jpThemeLight = String(!dark.matches);
}

/** @param {Wire.FromPage} message */
function post(message) {
  if (message.type === "need" && message.key === PLOTLY) return;
  if (message.type === "press") press(message);
  else if (message.type !== "hello") socket.post(message);
  // The renderer says hello as it is made, before we know whose token to send.
  else if (token.room) socket.post({ ...message, token: token.read(), spare: token.spare, code, card });
}

/** @param {Wire.Press} message */
function press(message) {
  notice.news = "";
  socket.press({ ...message, place, typed: boxes().some((box) => box.dataset.key === message.key) });
}

function drawNotice() {
  const { presses } = socket;
  notice.draw({
    waiting: presses.all.filter(({ isHeldUp }) => isHeldUp || presses.isStalled).map(({ press }) => press),
    canTakeBack: presses.canBeTakenBack.length > 0,
    place,
    isAtTable: !!renderer.frame?.scene,
  });
}

/** @param {Wire.FromRoom} message */
function hear(message) {
  if (message.type === "admitted") {
    keepCode(message.code);
  } else if (message.type === "code taken") {
    for (const box of boxes()) if (box.dataset.key === "code") box.value = "";
  } else if (message.type === "projecting") {
    isProjector = true;
    renderer.offersLanguages = false;
    // Out of the address bar, which the class can read.
    history.replaceState({ projectorKey: code }, "", location.pathname);
  } else if (message.type === "words") {
    useWords(/** @type {typeof words} */ (message.words));
  } else if (message.type === "token") {
    token.keep(message.token);
    if (!message.token) {
      forgetTyping();
      if (chosenOnArrival.has("language")) chooseLanguage(chosenLanguage());
      else forgetLanguage();
      if (!chosenOnArrival.has("aid:aloud")) renderer.aids.turnOff();
    }
    // So that a student who is removed does not come straight back in.
    keepCode("");
  } else {
    if (message.type === "frame") card = "";
    show(message);
    fetchPlotly();
  }
}

/** @param {typeof words} given */
function useWords(given) {
  words = given;
  notice.words = words.presses;
  renderer.silence = words.troubles.lost;
  document.documentElement.lang = words.renderer.language;
}

function forgetLanguage() {
  if (chosenLanguage()) chooseLanguage("");
}

/**
 * The last student may have left without signing out, and the next class's room must not begin in their language.
 * @param {string} room
 */
function isAnotherRoom(room) {
  let last = token.room;
  try {
    last ||= localStorage.getItem(LANGUAGES_ROOM) ?? "";
  } catch {}
  return !!last && last !== room;
}

/** @param {Wire.ToRenderer} message */
function show(message) {
  const wasAtTable = !!renderer.frame?.scene;
  const before = place;
  if (message.type === "frame") place = message.place ?? "";
  if (ownerOf(place)) chosenOnArrival.clear();
  const isFreshStart = message.type === "frame" && message.whole && place === before;
  const typed = new Map(isFreshStart ? boxes().map((box) => [box.dataset.key, box.value]) : []);
  // A box that has the focus would keep its text.
  if (ownerOf(before) && ownerOf(before) !== ownerOf(place)) for (const box of boxes()) box.value = "";
  renderer.receive(message);
  retype(typed);
  restoreUnsent();
  drawNotice();
  if (renderer.frame?.scene && !wasAtTable) scrollTo(0, 0);
}

/**
 * In the address, where the QR code puts it, so that it outlasts a reload too.
 * @param {string} accepted
 */
function keepCode(accepted) {
  code = accepted;
  history.replaceState(null, "", code ? `#${code}` : location.pathname);
}

function boxes() {
  return /** @type {HTMLInputElement[]} */ ([...main.querySelectorAll("input[type=text], textarea")]);
}

/**
 * A new connection may know nothing of what is in the boxes, and a press that is waiting may need it.
 * @param {Map<string | undefined, string>} typed
 */
function retype(typed) {
  for (const box of boxes()) {
    const { key, pressToken } = box.dataset;
    const value = typed.get(key);
    if (value === undefined) continue;
    box.value = value;
    // One that has been sent may have reached only the old connection, and the room will not take it twice.
    const isWaiting = socket.presses.all.some(({ press, isSent }) => press.key === key && !isSent);
    if (!isWaiting) socket.post({ type: "press", key, press_token: pressToken, value, place });
  }
}

function restoreUnsent() {
  const byKey = new Map(boxes().map((box) => [box.dataset.key, box]));
  for (const { key, press_token, value } of notice.reclaim(place, boxes())) {
    const box = byKey.get(key);
    if (box) box.value = String(value);
    press({ type: "press", key, press_token, value });
  }
}

// Someone else has the device now, and must not get the last student's words.
function forgetTyping() {
  for (const box of boxes()) box.value = "";
  socket.dropUnsent();
  notice.forget();
}

// It is large, so it comes last, and play does not wait for it.
// Running it can freeze a slow phone for seconds, so that waits until the student is in.
function fetchPlotly() {
  if (!isPlotlyFetched) document.head.append(h("link", { rel: "preload", as: "script", href: main.dataset.plotly }));
  isPlotlyFetched = true;
  if (isPlotlyRun || !(isProjector || token.read())) return;
  isPlotlyRun = true;
  const script = h("script", { src: main.dataset.plotly });
  script.onload = () => deliver({ key: PLOTLY, data: window.Plotly });
  script.onerror = () => {
    isPlotlyRun = false;
  };
  // Once the words have been painted, since it may be in the cache by now.
  requestAnimationFrame(() => setTimeout(() => document.head.append(script)));
}
