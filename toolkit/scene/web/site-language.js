// Puts a page of the site into the student's language. Until all of that language has arrived, the page stays as it is.
import { around, find, morphChildren } from "./dom.js";
import { chooseLanguage, chosenLanguage, languageControl, onLanguage } from "./language.js";

const OVERDUE_AFTER = 15_000;
const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (find(document, `#${id}`));
const dataIn = (/** @type {Document} */ page, /** @type {string} */ id) =>
  JSON.parse(find(page, `#${id}`)?.textContent ?? "null");

class PageLanguage {
  /** @type {Site.Language[]} */
  offered = dataIn(document, "languages");
  present = document.documentElement.lang;
  /** The page as it is in each language. */
  pages = new Map([[this.present, /** @type {Document} */ (document.cloneNode(true))]]);
  /** Python's files, by address. @type {Map<string, ArrayBuffer>} */
  files = new Map();
  /** @type {Site.LanguageListener | undefined} */
  listener;
  /** The last language to have arrived whole, with Python's files. @type {[string, ArrayBuffer[]] | undefined} */
  spoken;
  latest = 0;
  hasFailed = false;

  constructor() {
    onLanguage(() => this.follow());
    addEventListener("online", () => this.hasFailed && this.follow());
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      // A choice that was made on a later page is in storage.
      window.tabletopLanguage = undefined;
      this.follow();
    });
    const choose = (/** @type {Event} */ { target }, /** @type {string} */ selector) => {
      const control = /** @type {HTMLButtonElement | null} */ (around(target, selector));
      if (control) chooseLanguage(control.value);
    };
    addEventListener("click", (event) => choose(event, ":is(#language, #no-language) button"));
    addEventListener("change", (event) => choose(event, "#language select"));
    this.drawControl();
    this.follow();
  }

  get wanted() {
    const wishes = [chosenLanguage(), document.body.dataset.browsersLanguage];
    const [found] = wishes.flatMap((wish) => this.offered.filter(({ code }) => code === wish));
    return found ?? this.offered[0];
  }

  /** @param {Site.LanguageListener} listener */
  tell(listener) {
    this.listener = listener;
    listener.reword(dataIn(/** @type {Document} */ (this.pages.get(this.present)), "settings").words);
    if (this.spoken) listener.speak(...this.spoken);
  }

  async follow() {
    const { wanted } = this;
    const attempt = ++this.latest;
    const isLatest = () => attempt === this.latest;
    const overdue = setTimeout(() => isLatest() && this.fail(wanted), OVERDUE_AFTER);
    element("no-language").hidden = true;
    try {
      const page = this.pages.get(wanted.code) ?? (await this.fetchPage(wanted));
      // While Python is on its way, there is something to read.
      if (isLatest() && !this.listener?.hasStarted) this.show(page);
      const files = await Promise.all(this.needs(page).map((address) => this.fetchFile(address)));
      if (!isLatest()) return;
      this.hasFailed = false;
      element("no-language").hidden = true;
      this.show(page);
      this.spoken = [wanted.code, files];
      this.listener?.speak(...this.spoken);
      navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage({ language: wanted.code }));
    } catch {
      if (isLatest()) this.fail(wanted);
    } finally {
      clearTimeout(overdue);
    }
  }

  /** @param {Document} page */
  needs(page) {
    /** @type {Site.Settings | null} */
    const settings = dataIn(page, "settings");
    return settings?.needs ?? [];
  }

  /** @param {Site.Language} language */
  async fetchPage({ code, address }) {
    const page = new DOMParser().parseFromString(await (await this.fetch(address)).text(), "text/html");
    if (page.documentElement.lang !== code || !find(page, "#languages")) throw new Error(`${address} is not ours.`);
    this.pages.set(code, page);
    return page;
  }

  /** @param {string} address */
  async fetchFile(address) {
    const file =
      this.files.get(address) ??
      (await new Response(
        (await this.fetch(address)).body?.pipeThrough(new DecompressionStream("gzip")),
      ).arrayBuffer());
    this.files.set(address, file);
    return file;
  }

  /**
   * What came the last time may have been a web filter's notice, which the browser has kept.
   * @param {string} address
   */
  async fetch(address) {
    const response = await fetch(address, { cache: this.hasFailed ? "reload" : "default" });
    if (!response.ok) throw new Error(`${response.status} ${address}`);
    return response;
  }

  /** @param {Document} page */
  show(page) {
    const { lang } = page.documentElement;
    delete document.body.dataset.translating;
    if (lang !== this.present) {
      this.present = document.documentElement.lang = lang;
      document.title = page.title;
      const fresh = page.querySelectorAll("[data-words]");
      document.querySelectorAll("[data-words]").forEach((region, at) => {
        region.replaceChildren(...document.importNode(fresh[at], true).childNodes);
      });
      this.drawControl();
    }
    this.listener?.reword(dataIn(page, "settings").words);
  }

  drawControl() {
    const menu = element("language");
    const language_menu = this.offered.find(({ code }) => code === this.present)?.menu ?? "";
    morphChildren(menu, languageControl({ language: this.present, languages: this.offered, language_menu }));
  }

  /**
   * It is said in the language that was wanted, since the student may read no other.
   * @param {Site.Language} wanted
   */
  fail({ code, failed, again }) {
    const notice = element("no-language");
    const [text, retry, giveUp] = /** @type {HTMLButtonElement[]} */ ([...notice.children]);
    const staying = this.offered.find((each) => each.code === this.present && each.code !== code) ?? this.offered[0];
    this.hasFailed = true;
    delete document.body.dataset.translating;
    (document.fullscreenElement ?? document.body).prepend(notice);
    Object.assign(notice, { lang: code, hidden: false });
    text.textContent = failed;
    Object.assign(retry, { textContent: again, value: code });
    Object.assign(giveUp, { textContent: staying.name, value: staying.code, lang: staying.code });
    this.listener?.carryOn();
  }
}

export const pageLanguage = new PageLanguage();
