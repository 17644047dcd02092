// The strip above a page: the way back, the switch for the code, and any notice.
import { inEnglish, worded } from "./words.js";

const START_PAGE = "notebooks/start.ipynb";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, properties);
  node.append(...children);
  return node;
}

/**
 * The nearest one, since a server may hold a teacher's folder and a students' folder.
 * @param {Jupyter.App} app
 * @param {string} path
 */
async function startPageFor(app, path) {
  const folders = path.split("/").slice(0, -1);
  for (let depth = folders.length; depth >= 0; depth--) {
    const above = folders.slice(0, depth);
    // Only a folder that holds one of ours is worth asking about.
    if (depth && !["notebooks", "lessons", "my-lessons"].includes(folders[depth])) continue;
    const candidate = [...above, START_PAGE].join("/");
    if (await app.serviceManager.contents.get(candidate, { content: false }).catch(() => null)) return candidate;
  }
  return undefined;
}

export class Bar {
  /**
   * @param {Jupyter.App} app
   * @param {Jupyter.NotebookPanel} panel
   * @param {boolean} isForStudents The teacher's pages stay in English, whatever the device's language.
   * @param {(isOn: boolean) => void} onSwitch
   */
  constructor(app, panel, isForStudents, onSwitch) {
    this.worded = isForStudents ? worded : inEnglish;
    this.back = this.worded(element("button", { className: "tt-page-back", hidden: true }), "← Start page");
    const box = element("input", { type: "checkbox", onchange: () => onSwitch(box.checked) });
    box.setAttribute("role", "switch");
    const label = element("label", {}, box, this.worded(element("span", {}), "Show the code"));
    const strip = element("div", { className: "tt-page-bar" }, this.back, label);
    this.notice = element("div", { className: "tt-page-notice" });
    this.notice.setAttribute("role", "status");
    this.node = element("div", { className: "tt-page-top" }, strip, this.notice);
    this.findWayBack(app, panel.context);
  }

  /**
   * @param {Jupyter.App} app
   * @param {Jupyter.NotebookPanel["context"]} context
   */
  async findWayBack(app, context) {
    if (context.model.getMetadata("tabletop")?.site) {
      this.back.onclick = () => location.assign("../../");
    } else {
      const path = await startPageFor(app, context.path);
      if (!path || path === context.path) return;
      this.back.onclick = () => app.commands.execute("docmanager:open", { path });
    }
    this.back.hidden = false;
  }

  /**
   * With no words, the notice goes away.
   * @param {string} [words]
   * @param {string} [label]
   * @param {() => unknown} [action]
   */
  say(words, label, action) {
    const parts = [];
    if (words) parts.push(this.worded(element("p", {}), words));
    if (label) parts.push(this.worded(element("button", { className: "tt-page-button", onclick: action }), label));
    this.notice.replaceChildren(...parts);
  }
}
