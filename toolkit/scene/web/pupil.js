// Joins the renderer to a room's websocket, and finds the way back when the wifi drops.
import { deliver } from "./assets.js";
import { Renderer } from "./renderer.js";

const LOST = "Looking for your teacher's room… Keep this page open: your seat is kept.";
const CLOSED = "Your teacher has closed the room. If it opens again, this page will take you back in.";
const FINAL = {
  elsewhere: "Your seat is now open in another tab. Reload this page to play here.",
  guessing: "Too many wrong codes. Check your teacher's screen, then reload this page.",
};
const GAP = 50;
const HEARTBEAT = 4000;

const main = document.querySelector("main");
const outbox = [];
const tokens = new Map();
let code = location.hash.slice(1);
let socket, room, heard, flushing, retry, finished, shut, plotting;
let failures = 0;

const dark = matchMedia("(prefers-color-scheme: dark)");
(dark.onchange = () => (document.body.dataset.jpThemeLight = !dark.matches))();

const pupilsRenderer = new Renderer(main, post, LOST);
connect();
setInterval(checkPulse, HEARTBEAT);
addEventListener("online", () => failures && connect());
addEventListener("hashchange", () => location.reload());

function connect() {
  if (finished) return;
  clearTimeout(retry);
  if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
  [room, heard, outbox.length] = [null, Date.now(), 0];
  socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
  socket.onmessage = ({ data }) => hear(JSON.parse(data));
  socket.onclose = ({ reason }) => {
    [room, finished] = [null, FINAL[reason]];
    shut ||= reason === "closed";
    pupilsRenderer.silence = finished ?? (shut ? CLOSED : LOST);
    pupilsRenderer.goQuiet();
    retry = setTimeout(connect, Math.min(4000, 300 * 2 ** failures++) * (0.5 + Math.random()));
  };
}

// A connection can die without closing, as when a laptop sleeps.
function checkPulse() {
  if (Date.now() - heard > 3 * HEARTBEAT) connect();
  else if (room) socket.send('{"type":"ping"}');
}

function hear(message) {
  heard = Date.now();
  if (message.type === "room") {
    [room, failures, shut] = [message.id, 0, false];
    post({ type: "hello" });
  } else if (message.type === "token") {
    token(message.token);
    // So that a pupil who is removed does not come straight back in.
    code = "";
    history.replaceState(null, "", location.pathname);
  } else if (message.type !== "pong") {
    const dealt = message.frame?.scene && !pupilsRenderer.frame?.scene;
    pupilsRenderer.receive(message);
    if (dealt) scrollTo(0, 0);
    fetchPlotly();
  }
}

// Some school browsers refuse storage. The seat then lasts until a reload.
function token(fresh) {
  if (fresh) tokens.set(room, fresh);
  try {
    if (fresh) localStorage.setItem(`tabletop:${room}`, fresh);
    return localStorage.getItem(`tabletop:${room}`);
  } catch {
    return tokens.get(room);
  }
}

// A press made while the room is out of reach is dropped, since the table may have moved on.
function post(message) {
  if (!room || message.key === "plotly") return;
  if (message.type === "hello") message = { ...message, token: token(), code };
  // Only the latest position of a slider, or text of a box, matters.
  const last = outbox.at(-1);
  if (last?.type === "press" && last.key === message.key && last.value !== null) outbox.pop();
  outbox.push(message);
  if (!flushing) flush();
}

function flush() {
  flushing = outbox.length && setTimeout(flush, GAP);
  if (flushing && room) socket.send(JSON.stringify(outbox.shift()));
}

// It is large, so it comes last, and play does not wait for it.
function fetchPlotly() {
  plotting ??= document.head.appendChild(Object.assign(document.createElement("script"), {
    src: main.dataset.plotly,
    onload: () => deliver({ key: "plotly", data: globalThis.Plotly }),
    onerror: () => (plotting = null),
  }));
}
