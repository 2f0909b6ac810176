// The strings that the server handed to this page, in the page's language.

/** @type {{strings: Record<string, string | Record<string, string>>, data: any}} */
const page = JSON.parse(document.getElementById("page")?.textContent ?? "");

export const language = document.documentElement.lang;

/** What the page's Go code gave as its script's data. */
export const pageData = page.data;

const plurals = new Intl.PluralRules(language);

/**
 * Returns a string with its placeholders filled. Count picks the plural form.
 * @param {string} key
 * @param {Record<string, string | number>} [args]
 */
export function t(key, args = {}) {
  const entry = page.strings[key];
  if (entry === undefined) {
    console.error(`the page was not given the string ${key}`);
    return key;
  }
  const text = typeof entry === "string" ? entry : (entry[plurals.select(Number(args.Count))] ?? entry.other);
  return text.replace(/\{\{\.(\w+)\}\}/g, (_, name) => String(args[name]));
}
