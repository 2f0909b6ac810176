// What the tests and the benchmark of solving on the device share.

/** Starts a game against the computer from the home page. */
export async function startGame(page, site, choices) {
  await page.goto(site);
  await page.evaluate((json) => localStorage.setItem("puluc.game", json), JSON.stringify(choices));
  await page.locator('[data-mode="computer"]').click();
  await page.waitForURL(/game\.html/);
}

/** Has a file server put a function at the start of a Worker's script, such as "solver.js". */
export function runFirst(fileServer, script, prelude) {
  const { read } = fileServer;
  fileServer.read = async (name) => (name.endsWith(`/${script}`) ? `(${prelude})();${await read(name)}` : read(name));
}

/** Runs a function on a store of the kept tables, and returns its request's result. It creates no database. */
export function inTables(page, store, work, argument) {
  const transact = async (work, store, argument) => {
    const opening = indexedDB.open("puluc-tables");
    opening.onupgradeneeded = () => opening.transaction.abort();
    await new Promise((resolve) => Object.assign(opening, { onsuccess: resolve, onerror: resolve }));
    if (opening.error) return undefined;
    const transaction = opening.result.transaction(store, "readwrite");
    const request = work(transaction.objectStore(store), argument);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    opening.result.close();
    return request?.result;
  };
  return page.evaluate(new Function(`return (${transact})(${work}, ...${JSON.stringify([store, argument])})`));
}

/** The rule sets whose tables are kept. */
export async function keptTables(page) {
  const uses = (await inTables(page, "uses", (uses) => uses.getAll())) ?? [];
  return uses.filter(({ whole }) => whole).map(({ rules }) => rules);
}
