// The device's language, and the page's words in it. `scripts/catalogs/notebooks.py` makes the translations.

// It names the place in storage and the event that toolkit/scene/web/language.js uses too.
const CHOICE = "tabletop-language";
const ENGLISH = "en";

/** @typedef {Record<string, string>} Words */
/** @type {Record<string, { name: string, words: Words, pages: Record<string, Words> }>} */
let translations = {};

/** @param {typeof translations} given */
export function useTranslations(given) {
  translations = given;
  const spoken = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  const first = spoken.find((code) => code in translations);
  window.tabletopBrowsersLanguage = first === ENGLISH ? undefined : first;
  onLanguage(() => {
    for (const node of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-tt-english]"))) {
      worded(node, node.dataset.ttEnglish ?? "");
    }
  });
}

export function currentLanguage() {
  let chosen = window.tabletopLanguage;
  try {
    chosen ??= localStorage.getItem(CHOICE) ?? "";
  } catch {}
  return chosen && chosen in translations ? chosen : (window.tabletopBrowsersLanguage ?? ENGLISH);
}

/** @param {string} language */
export function chooseLanguage(language) {
  window.tabletopLanguage = language;
  try {
    localStorage.setItem(CHOICE, language);
  } catch {}
  window.dispatchEvent(new window.Event(CHOICE));
}

/** @type {(listener: () => void) => void} */
export const onLanguage = (listener) => window.addEventListener(CHOICE, listener);

export const languages = () => Object.entries(translations).map(([code, { name }]) => ({ code, name }));

/** @type {(english: string) => string} */
export const word = (english) => translations[currentLanguage()]?.words[english] ?? english;

/**
 * Its paragraphs by their English. A notebook that is not for students has none.
 * @type {(path: string) => Words | undefined}
 */
export const paragraphsOf = (path) => translations[currentLanguage()]?.pages[path.split("/").pop() ?? ""];

/**
 * @template {HTMLElement} Labeled
 * @param {Labeled} node
 * @param {string} english
 */
export function worded(node, english) {
  node.dataset.ttEnglish = english;
  node.textContent = word(english);
  node.lang = word(english) === english ? ENGLISH : currentLanguage();
  return node;
}

/** @type {typeof worded} */
export const inEnglish = (node, english) => Object.assign(node, { textContent: english });
