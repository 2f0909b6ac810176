// This device's notes. A browser may refuse to keep them, and pages work without.

/**
 * @param {string} key
 * @returns {any} null if nothing is kept
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`puluc.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null to forget it
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`puluc.${key}`);
    else localStorage.setItem(`puluc.${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or switched off.
  }
}
