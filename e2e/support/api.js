// Calling a page's API and coming between the two, whether a server answers it or a Worker.

import { expect } from "@playwright/test";
import { isStatic } from "./builds.js";
import { nextFrame } from "./time.js";

/** Calls a route as the page's device, by POST if there is data, and returns its JSON or its text. */
export async function api(page, path, { data, token } = {}) {
  const request = {
    method: data ? "POST" : "GET",
    headers: {
      ...(data && { "Content-Type": typeof data === "string" ? "text/plain" : "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    data: typeof data === "object" ? JSON.stringify(data) : data,
  };
  const { status, type, text } = await (isStatic() ? askEngine : askServer)(page, path, request);
  expect(status, `${path}: ${text}`).toBeLessThan(300);
  return type.includes("json") ? JSON.parse(text) : text;
}

async function askServer(page, path, request) {
  // Any page gives the device its cookie.
  if (request.data) await page.request.get(path.replace(/api\/.*/, "games"), { headers: { Accept: "text/html" } });
  const response = await page.request.fetch(path, request);
  return { status: response.status(), type: response.headers()["content-type"], text: await response.text() };
}

async function askEngine(page, path, request) {
  if (page.url() === "about:blank") await page.goto("/games"); // which starts an engine
  await page.waitForLoadState();
  return page.evaluate((request) => window.askEngine(request), { path, ...request });
}

// A script's path can look like a route's.
const apiCalls = (pattern) => (url) => url.pathname.includes("/api/") && pattern.test(url.href);

/** The next request that matches gets no answer: its connection fails, or its Worker. */
export async function failNext(page, pattern) {
  if (!isStatic()) return page.route(apiCalls(pattern), (route) => route.abort(), { times: 1 });
  const arm = (source) => {
    if (source !== sessionStorage.failed) window.failNext = source;
  };
  if (page.url() === "about:blank") await page.addInitScript(arm, pattern.source);
  else await page.evaluate(arm, pattern.source);
}

/** What the page then says. */
export const noAnswer = () => (isStatic() ? "Puluc stopped" : "The server cannot be reached.");

const alterations = new WeakMap();

/** Shows each matching `{status, json}` to a function, which may change it before the page has it. */
export async function alterAnswers(page, pattern, alter) {
  if (!isStatic()) {
    return page.route(apiCalls(pattern), async (route) => {
      const response = await route.fetch();
      const answer = { status: response.status(), json: await response.json() };
      alter(answer);
      await route.fulfill(answer);
    });
  }
  const first = !alterations.has(page);
  alterations.set(page, { pattern, alter });
  if (!first) return;
  await page.exposeFunction("alterAnswer", (path, status, text) => {
    const { pattern, alter } = alterations.get(page);
    if (!pattern.test(path)) return { status, text };
    const answer = { status, json: JSON.parse(text) };
    alter(answer);
    return { status: answer.status, text: JSON.stringify(answer.json) };
  });
}

/** Does something, and returns the JSON of the first 200 that matches. */
export async function nextAnswer(page, pattern, act) {
  if (!isStatic()) {
    const answered = page.waitForResponse(
      (response) => apiCalls(pattern)(new URL(response.url())) && response.status() === 200,
    );
    await act();
    return (await answered).json();
  }
  let answer;
  await alterAnswers(page, pattern, ({ status, json }) => {
    if (status === 200) answer ??= json;
  });
  await act();
  await expect.poll(() => answer, { intervals: [50] }).toBeDefined();
  return answer;
}

/** Returns a function that gives the actions that the page has sent since it was last called. */
export async function watchActions(page) {
  await page.addInitScript(() => {
    const [{ fetch }, { postMessage }] = [window, Worker.prototype];
    const note = (text) => {
      const action = JSON.parse(text);
      window.actions.push(action);
      return window.refuseMoves && action.move ? JSON.stringify({ ...action, version: action.version + 100 }) : text;
    };
    window.actions = [];
    window.fetch = (url, request) =>
      fetch(url, String(url).includes("/actions") ? { ...request, body: note(request.body) } : request);
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.includes("/actions"))
        message.body = new TextEncoder().encode(note(new TextDecoder().decode(message.body)));
      postMessage.call(this, message, ...rest);
    };
  });
  return async () => {
    await nextFrame(page);
    return page.evaluate(() => window.actions.splice(0).filter(({ action }) => action !== "assist"));
  };
}

/** Until the page is left, the moves that `watchActions` sees are refused as out of date, so the position stays. */
export async function refuseMoves(page) {
  await page.evaluate(() => {
    window.refuseMoves = true;
  });
}

/** Waits until the standard game's table is in use, so that advice is exact. */
export async function tableReady(page) {
  await expect.poll(async () => (await api(page, "/api/coach/analysis")).solving, { intervals: [100] }).toBeFalsy();
}
