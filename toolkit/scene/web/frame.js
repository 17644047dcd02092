// The one layout that every game shares, and that of a page which is no table.
import { classes, h, svg } from "./dom.js";
import { guidePanel } from "./guide.js";
import { languageControl } from "./language.js";
import { part, parts, stressed } from "./parts.js";
import { picksAmong } from "./picks.js";

const TROPHY =
  "M6 2h12v2h4v4a5 5 0 0 1-4.6 5 6 6 0 0 1-3.9 2.8V19H17v3H7v-3h3.5v-3.2A6 6 0 0 1 6.6 13 5 5 0 0 1 2 8V4h4z" +
  "M6 6H4v2a3 3 0 0 0 2 2.8zM18 6v4.8A3 3 0 0 0 20 8V6z";

/**
 * @typedef {import("./parts.js").PartContext & {
 *   enlarged: boolean, offersLanguages: boolean, alerts: string[], countdown: HTMLElement | null,
 *   readingAids: () => HTMLElement[]
 * }} Context
 */

/** @type {(frame: Wire.Frame, context: Context) => HTMLElement[]} */
export function frameNodes(frame, context) {
  const { scene, dialog } = frame;
  const inert = !!dialog;
  const seats = h("ul", { class: "tt-seats", "aria-label": context.words.players }, frame.seats.map(seatChip));
  const prompt = h(
    "p",
    { class: "tt-prompt", tabindex: "-1", ...heading(scene.prompt) },
    stressed(scene.prompt, scene.stress),
  );
  const status = scene.status && h("span", { class: "tt-status" }, scene.status);
  // With no card to press, nothing else would let a keyboard scroll it.
  const mayScroll = scene.stage?.some(
    (each) => each.type === "Cards" && each.look === "spread" && !each.cards?.some((card) => card.press_token),
  );
  const bottom = frame.curtain ? curtain(frame.curtain, context) : handAndActions(scene, context);
  return [
    h("div", { class: "tt-top", inert }, title(frame), seats, tools(frame, context, true), aids(context)),
    ...(frame.finish ? [finish(frame.finish, context, inert)] : []),
    h("div", { class: "tt-stage", tabindex: mayScroll && "0", inert }, parts(scene.stage, context)),
    side(frame, context),
    ...(frame.guide ? [guidePanel(frame.guide, context, inert)] : []),
    h("div", { class: "tt-say", inert }, prompt, context.countdown, status),
    h("div", { class: "tt-bottom", inert }, bottom),
    ...overlays(dialog, context),
  ];
}

/** @type {(page: Wire.Page, context: Context) => HTMLElement[]} */
export function pageNodes(page, context) {
  if (page.way_out && context.enlarged) return [h("div", { class: "tt-top" }, title(page), tools(page, context, true))];
  const inert = !!page.dialog;
  return [
    h("div", { class: "tt-top", inert }, title(page), tools(page, context, !!page.wide), aids(context)),
    ...(page.progress ? [h("div", { class: "tt-progress" }, h("span", { style: `width: ${page.progress}%` }))] : []),
    h("p", { class: "tt-prompt", tabindex: "-1", inert, ...heading(page.prompt) }, page.prompt),
    h("div", { class: "tt-content", inert }, parts(page.parts, context)),
    ...(page.footer ? [h("div", { class: "tt-footer", inert }, parts(page.footer, context))] : []),
    ...overlays(page.dialog, context),
  ];
}

/**
 * What a screen reader should hear, of which only the lines that changed are read out.
 * @type {(frame: Wire.Frame | Wire.Page) => string[]}
 */
export function spoken(frame) {
  if (!frame.scene) {
    // A dashboard's notices change too often to be read out.
    const isDashboard = frame.wide && !frame.step;
    return [frame.prompt ?? [], isDashboard ? [] : noticesIn(frame.parts)].flat();
  }
  const { scene, hint, guide } = frame;
  const notices = [scene.notice, hint].map((notice) => notice && sentences(notice));
  const latest = scene.log?.[0] === scene.notice?.title ? undefined : scene.log?.[0];
  // Someone who has just pressed a button below the hand would not come upon a question above it.
  const question = textsIn(scene.stage).find((text) => text === scene.question);
  const tip = guide?.text && `${guide.text} ${guide.spoken ?? ""}`;
  const offer = guide && !guide.text && `${guide.title} ${guide.buttons[0].label}`;
  const lines = [latest, ...notices, question, scene.prompt, frame.finish?.headline, tip, offer];
  return lines.flatMap((line) => line || []);
}

/** @param {{ title?: string, text?: string }} notice */
function sentences({ title = "", text = "" }) {
  return /[.!?]$/.test(title) ? `${title} ${text}` : `${title}. ${text}`;
}

/** @type {(list?: Wire.Part[]) => (string | undefined)[]} */
function textsIn(list = []) {
  return list.flatMap((each) => {
    if (each.type === "Text") return each.text;
    return each.type === "Group" ? textsIn(each.parts) : [];
  });
}

/** @type {(list?: Wire.Part[]) => string[]} */
function noticesIn(list = []) {
  return list.flatMap((each) => {
    if (each.type === "Notice") return sentences(each);
    return each.type === "Group" ? noticesIn(each.parts) : [];
  });
}

/**
 * By its role, since JupyterLab has styles and a table of contents for a real one.
 * @param {string} [text]
 */
function heading(text) {
  return text ? { role: "heading", "aria-level": 2 } : {};
}

/** @param {Wire.Surround} frame */
function title(frame) {
  return h("span", { class: "tt-title" }, frame.title);
}

/** @param {Wire.Seat} seat */
function seatChip(seat) {
  return h(
    "li",
    { class: classes("tt-seat", seat.active && "tt-active"), title: seat.name, "aria-current": seat.active && "true" },
    h("span", { "aria-hidden": "true" }, seat.mark),
    h("span", { class: "tt-name" }, seat.name),
    h("span", { class: "tt-badge" }, seat.badge),
  );
}

/** @type {(finish: Wire.Finish, context: Context, inert: boolean) => HTMLElement} */
function finish({ headline, standings, featured }, { words }, inert) {
  return h(
    "div",
    { class: classes("tt-finish", featured && "tt-featured"), inert },
    svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, [svg("path", { d: TROPHY, "fill-rule": "evenodd" })]),
    h("p", {}, headline),
    h("ol", { class: "tt-standings", "aria-label": words.standings }, standings.map(standing)),
  );
}

/** @param {Wire.Placing} data */
function standing({ place, rank, mark, name, badge, own }) {
  const names = classes("tt-standing", place === 1 && "tt-winner");
  return h(
    "li",
    { class: names, style: `--place: ${place}`, title: name, "aria-current": own && "true" },
    h("span", { class: "tt-place" }, rank),
    h("span", { class: "tt-name" }, h("span", { "aria-hidden": "true" }, `${mark} `), name),
    h("span", { class: "tt-score" }, badge),
  );
}

/** @type {(frame: Wire.Surround, context: Context, enlarges: boolean) => HTMLElement} */
function tools(frame, context, enlarges) {
  const label = context.enlarged ? context.words.shrink : context.words.enlarge;
  const enlarge = enlarges && h("button", { class: "tt-button", type: "button", "data-key": "enlarge" }, label);
  return h("div", { class: "tt-tools" }, parts(frame.tools, context), enlarge);
}

/**
 * What helps a student to read. A dialog has them too, since it covers the rest.
 * @param {Context} context
 */
function aids(context) {
  const reading = h("div", { class: "tt-reading-aids" }, context.readingAids());
  return h("div", { class: "tt-aids" }, context.offersLanguages && [...languageControl(context.words), reading]);
}

/** @type {(frame: Wire.Frame, context: Context) => HTMLElement} */
function side({ scene, hint, dialog }, context) {
  const lines = scene.log?.map((line) => h("li", {}, line));
  return h(
    "div",
    { class: "tt-side", tabindex: "0", role: "region", "aria-label": context.words.side, inert: !!dialog },
    hint && h("div", { class: "tt-hint" }, part(hint, context)),
    parts(scene.aside, context),
    scene.notice && part(scene.notice, context),
    lines && h("ol", { class: "tt-log", "aria-label": context.words.log }, lines),
  );
}

/** @type {(scene: Wire.Scene, context: Context) => (HTMLElement | undefined)[]} */
function handAndActions({ hand, actions, question, prompt }, context) {
  const group = { class: classes("tt-hand", hand && handSize(hand)), role: "group", "aria-label": context.words.hand };
  return [
    hand && picksAmong(group, parts(hand, context), question ?? prompt, context.view),
    actions && h("div", { class: "tt-actions" }, parts(actions, context)),
  ];
}

/** @param {Wire.Part<"Card">[]} hand */
function handSize(hand) {
  if (!hand.some((card) => card.art)) return "tt-wordy";
  if (hand.length > 16) return "tt-many";
  if (hand.length > 8) return "tt-several";
  return "";
}

/** @type {(button: Wire.Part, context: Context) => HTMLElement} */
function curtain(button, context) {
  const backs = Array.from({ length: 4 }, () => h("span", { class: "tt-back" }));
  return h(
    "div",
    { class: "tt-curtain" },
    h("span", { class: "tt-backs", "aria-hidden": "true" }, backs),
    h("p", {}, context.words.look_away),
    part(button, context),
  );
}

/** @type {(dialog: Wire.Dialog | undefined, context: Context) => HTMLElement[]} */
function overlays(dialog, context) {
  const lines = context.alerts.map((text) => h("p", {}, text));
  const alerts = h("div", { class: "tt-alerts", role: "alert" }, lines);
  if (!dialog) return [alerts];
  const named = { "aria-label": dialog.title };
  const box = h(
    "div",
    { class: "tt-dialog", role: "dialog", ...named },
    h(
      "div",
      { class: "tt-heading" },
      h("p", { class: "tt-title", ...heading(dialog.title) }, dialog.title),
      aids(context),
    ),
    h("div", { class: "tt-body", tabindex: "0", role: "region", ...named }, parts(dialog.parts, context)),
    h("div", { class: "tt-actions" }, parts(dialog.actions, context)),
  );
  return [alerts, h("div", { class: "tt-shade" }, box)];
}
