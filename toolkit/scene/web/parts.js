// One function for each word of the scene vocabulary.
import { asset } from "./assets.js";
import { classes, h, svg } from "./dom.js";
import { groupPicks, pick, picksAmong } from "./picks.js";

/**
 * `boards` collects each Board by its key, to be painted once its element is in the page.
 * @typedef {{ words: Wire.Words, art?: Wire.Art, boards: Map<string, Wire.Board>,
 *   view: string, tours?: import("./tour.js").Tours }} PartContext
 */

/** @type {Record<string, string | undefined>} */
const TONE_MARKS = { good: "✓", bad: "✕" };
/** @type {Record<string, number | undefined>} */
const LETTER_AREAS = { headline: 2, quiet: 0.8 };

/** @type {<Type extends keyof Wire.Parts>(data: Wire.Part<Type>, context: PartContext) => Element} */
export function part(data, context) {
  return PARTS[data.type](data, context);
}

/** @type {(list: Wire.Part[] | undefined, context: PartContext) => Element[]} */
export function parts(list, context) {
  return (list ?? []).map((data) => part(data, context));
}

/** @type {(text?: string, stress?: string) => (string | Element)[]} */
export function stressed(text = "", stress = "") {
  const at = stress ? text.lastIndexOf(stress) : -1;
  if (at < 0) return [text];
  return [text.slice(0, at), h("em", {}, stress), text.slice(at + stress.length)];
}

/** @param {Wire.Control} data */
function control(data) {
  return {
    "data-key": data.key,
    "data-press-token": data.press_token,
    "aria-disabled": data.why_not && "true",
    "aria-keyshortcuts": data.hotkey,
    "data-arrows": data.arrows,
    title: data.why_not,
  };
}

/**
 * The class for a tone, a style or a look, if there is one.
 * @param {string} [name]
 */
function variant(name) {
  return name && `tt-${name}`;
}

/** @param {{ tone?: string }} data */
function toneMark({ tone = "" }) {
  return TONE_MARKS[tone] && h("span", { class: "tt-mark" }, `${TONE_MARKS[tone]} `);
}

/** @param {string} [key] */
function keyCap(key) {
  return key && h("kbd", { "aria-hidden": "true" }, key);
}

/** @type {(data: Wire.Control & { type: string }, ...inputs: Element[]) => Element} */
function field(data, ...inputs) {
  const label = h("span", { class: "tt-label" }, data.label);
  return h(
    "label",
    { class: `tt-field tt-${data.type.toLowerCase()}`, "data-key": `field:${data.key}` },
    label,
    inputs,
  );
}

/**
 * The side, in em, of the square that these parts' words would fill. Each paragraph wastes about a line.
 * @param {{ type: string, text?: string, style?: string }[]} list
 */
function across(list = []) {
  let letters = 0;
  for (const { text = "", style = "" } of list) letters += (text.length + 40) * (LETTER_AREAS[style] ?? 1);
  return Math.sqrt(0.8 * Math.max(letters, 1)).toFixed(1);
}

/** @type {(row: (string | Wire.Part)[], context: PartContext) => Element} */
function gridRow(row, context) {
  const cells = row.map((cell, at) => {
    const content = typeof cell === "string" ? cell : part(cell, context);
    return at === 0 ? h("th", { scope: "row" }, content) : h("td", {}, content);
  });
  return h("tr", {}, cells);
}

/** @type {{ [Type in keyof Wire.Parts]: (data: Wire.Part<Type>, context: PartContext) => Element }} */
const PARTS = {
  Text(data) {
    const names = classes("tt-text", variant(data.style), variant(data.tone));
    return h("p", { class: names }, toneMark(data), stressed(data.text, data.stress));
  },

  Prose(data) {
    const node = h("div", { class: "tt-prose" });
    // Made by the kernel from Markdown, with HTML, links and images switched off.
    node.innerHTML = data.html;
    return node;
  },

  CodeSample: ({ source, prints }) =>
    h("div", { class: "tt-code-sample" }, h("pre", {}, source), prints && h("pre", {}, prints)),

  Image({ source, description }) {
    const src = /** @type {string | undefined} */ (asset(source));
    return h("img", { class: "tt-image", src, alt: description, "data-asset": source, "data-key": `image:${source}` });
  },

  Notice(data) {
    const title = h("strong", {}, toneMark(data), data.title);
    const looks = { class: classes("tt-notice", variant(data.tone)), "data-mood": data.mood ?? data.tone };
    return h("div", looks, title, data.text && h("p", {}, data.text));
  },

  Group(data, context) {
    const names = classes(data.row ? "tt-row" : "tt-column", data.dark && "tt-dark", variant(data.look));
    const style = `--share: ${data.share}; --across: ${across(data.parts)}`;
    return h("div", { class: names, style }, parts(data.parts, context));
  },

  Board(data, { boards, words, tours }) {
    boards.set(data.key, data);
    // Nothing inside an image reaches a screen reader, so a map's picture stands beside its explorer.
    const tour = data.tour ? tours?.nodes(data, words) : undefined;
    const attributes = {
      class: classes("tt-board", data.picks && "tt-pickable"),
      "data-key": `board:${data.key}`,
      ...(!tour && { role: "img", "aria-label": data.description }),
      style: `--shape: ${data.size[0] / data.size[1]}`,
    };
    const plot = { "data-board": data.key, "data-waiting": words.drawing, "aria-hidden": "true" };
    return h(
      "div",
      attributes,
      h("div", { class: "tt-plot", "data-foreign": true, ...plot }),
      h("span", { class: "tt-tip", "data-foreign": true, hidden: true }),
      tour,
    );
  },

  Button(data) {
    const attributes = {
      class: classes("tt-button", data.primary && "tt-primary", variant(data.tone)),
      type: "button",
      "aria-pressed": data.selected && "true",
      "aria-label": data.spoken,
      ...control(data),
    };
    return h("button", attributes, data.label, keyCap(data.hotkey?.toUpperCase()));
  },

  Card(data, { art }) {
    const { label = "" } = data;
    const longestWord = Math.max(...label.split(" ").map((word) => word.length));
    const paths = (art?.[data.art ?? ""] ?? []).map((path) => svg("path", path));
    const face = [
      data.caption && h("span", { class: "tt-caption" }, toneMark(data), data.caption),
      data.art && svg("svg", { viewBox: "-3 -3 106 106", "aria-hidden": "true" }, paths),
      h(
        "span",
        { class: classes("tt-name", longestWord > 10 && "tt-long"), style: `--letters: ${longestWord}` },
        label,
      ),
      data.byline && h("span", { class: "tt-byline" }, data.byline),
      data.text && h("span", { class: "tt-small" }, data.text),
    ];
    const looks = {
      class: classes("tt-card", data.selected && "tt-selected", variant(data.tone)),
      style: `--length: ${label.length + (data.text?.length ?? 0)}`,
    };
    // Otherwise a listener could not tell whether a caption belongs to the card before it or the one after.
    const together = data.caption && { role: "group", "aria-label": label };
    if (data.press_token === undefined) return h("div", { ...looks, ...together, "data-key": data.key }, face);
    if (data.pick) return pick(data, data.pick === "any", looks, control(data), [keyCap(data.hotkey), ...face]);
    const attributes = { ...looks, type: "button", "aria-pressed": String(!!data.selected), ...control(data) };
    return h("button", attributes, keyCap(data.hotkey), face);
  },

  Cards(data, context) {
    const style = `--count: ${data.cards?.length ?? 0}`;
    const looks = { class: classes("tt-cards", variant(data.look)), style };
    return picksAmong(looks, parts(data.cards, context), data.question, context.view);
  },

  Options({ question, options = [], several = false, short }, { view }) {
    const rows = options.map((option) => {
      const face = [h("span", { class: "tt-tick", "aria-hidden": "true" }, option.mark), h("span", {}, option.label)];
      return pick(
        option,
        several,
        { class: classes("tt-answer", option.selected && "tt-selected") },
        control(option),
        face,
      );
    });
    return picksAmong({ class: classes("tt-answers", short && "tt-short") }, rows, question, view);
  },

  Choice(data, { words }) {
    const blank = !data.value && h("option", { value: "" }, words.choose);
    const options = data.options.map(({ id, label }) => h("option", { value: id }, label));
    const select = h("select", control(data), blank, options);
    select.value = data.value ?? "";
    return field(data, select);
  },

  Tabs(data) {
    const tabs = data.options.map(({ id, label }) => {
      const own = { "data-key": `${data.key}:${id}`, "data-for": data.key, value: id };
      const pressed = String(id === data.value);
      return h("button", { class: "tt-tab", type: "button", "aria-pressed": pressed, ...control(data), ...own }, label);
    });
    return h("div", { class: "tt-tabs", role: "group", "aria-label": data.label }, tabs);
  },

  Slider(data) {
    const { low, high, value, reading } = data;
    return field(
      data,
      h("input", { type: "range", min: low, max: high, value, "aria-valuetext": reading, ...control(data) }),
      h("span", { class: "tt-reading", "aria-hidden": "true" }, reading ?? value),
    );
  },

  Starters({ box, phrases }) {
    const buttons = phrases.map((phrase, at) => {
      const own = { "data-key": `${box}:starter:${at}`, "data-box": box, value: phrase };
      return h("button", { class: "tt-button", type: "button", ...own }, `${phrase} …`);
    });
    return h("div", { class: "tt-inline" }, buttons);
  },

  TextBox(data) {
    const name = data.question && `${data.label}: ${data.question}`;
    const shared = { maxlength: data.limit, autocomplete: "off", "aria-label": name, ...control(data) };
    const input =
      data.lines > 1
        ? h("textarea", { rows: data.lines, ...shared })
        : h("input", { type: "text", spellcheck: "false", ...shared });
    input.value = data.value ?? "";
    return field(data, input);
  },

  // It accepts any file, since iOS grays out the right ones when it is given a type that it does not know.
  FilePicker(data) {
    const names = classes("tt-button", "tt-picker", data.primary && "tt-primary");
    const input = h("input", { type: "file", "data-limit": data.limit, ...control(data) });
    return h("label", { class: names, "data-key": `field:${data.key}` }, data.label, input);
  },

  Pattern({ description, rows }) {
    let outline = "";
    for (const [y, row] of rows.entries()) {
      for (const { 0: run, index: x } of row.matchAll(/1+/g)) outline += `M${x} ${y}h${run.length}v1h-${run.length}z`;
    }
    const viewBox = `0 0 ${rows.length} ${rows.length}`;
    const attributes = { class: "tt-pattern", role: "img", "aria-label": description, viewBox };
    return svg("svg", attributes, [svg("path", { d: outline })]);
  },

  Link: ({ label, address }) => h("a", { class: "tt-button", href: address, target: "_blank", rel: "noopener" }, label),

  Line: (data, context) => h("div", { class: "tt-inline" }, parts(data.parts, context)),

  Tiles: (data, context) => h("div", { class: "tt-tiles" }, parts(data.tiles, context)),

  Cell(data) {
    const hasBar = data.bar !== undefined;
    const names = classes("tt-cell", variant(data.tone), hasBar && "tt-meter", data.score && "tt-scored");
    const style = hasBar && `--bar: ${data.bar}%`;
    const score = data.score && h("span", { class: "tt-badge" }, data.score);
    return h(data.struck ? "s" : "span", { class: names, style }, toneMark(data), data.text, score && " ", score);
  },

  Grid(data, context) {
    const headings = data.header.map((text) => (text ? h("th", { scope: "col" }, text) : h("td")));
    const rows = (data.rows ?? []).map((row) => gridRow(row, context));
    const table = h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows));
    groupPicks(rows, context.view);
    const names = classes("tt-grid", data.dense && "tt-dense");
    return h("div", { class: names, tabindex: "0", role: "region", "aria-label": data.label }, table);
  },
};
