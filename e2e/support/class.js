import { expect } from "@playwright/test";

export async function post(request, path, data, token) {
  const answer = await request.post(path, { data, headers: token ? { Authorization: `Bearer ${token}` } : {} });
  await expect(answer).toBeOK();
  return answer.json();
}

/** Makes a class from the teacher's page, and returns its id. */
export async function makeClass(page, data = {}) {
  await page.goto("/class");
  const { class: room } = await post(page.request, "/api/classes", { rules: "bul,rows=6,beads=2", ...data });
  await page.goto(`/c/${room.id}/teacher`);
  await expect(page.locator("#controls")).toBeVisible();
  return room.id;
}

export async function join(page, ...names) {
  if (names.length > 1) await page.locator("#sharing").check();
  for (const [i, name] of names.entries()) await page.locator("#join").getByRole("textbox").nth(i).fill(name);
  await page.locator("#join .primary").click();
}

/** Pupils with no browser. They follow the class until they are told to leave, and move when asked. */
export class Crowd {
  #pupils = [];
  #leaving = false;

  constructor(baseURL, id) {
    this.base = `${baseURL}/api`;
    this.route = `/classes/${id}`;
  }

  async #call(token, path, body) {
    const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
    const answer = await fetch(this.base + path, {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
    });
    return answer.json();
  }

  async come(...names) {
    for (const name of names) {
      const pupil = await this.#call("", `${this.route}/pupils`, { names: [name] });
      this.#pupils.push(pupil);
      pupil.following = this.#follow(pupil);
    }
  }

  async #follow(pupil) {
    for (let stamp = ""; !this.#leaving && stamp !== undefined; ) {
      ({ stamp } = await this.#call(pupil.token, `${this.route}/place?after=${stamp}&wait=1`));
    }
  }

  /** Has each do what their game waits for, some number of times. */
  async play(times) {
    for (let n = 0; n < times; n++) await Promise.all(this.#pupils.map(({ token }) => this.#step(token)));
  }

  async #step(token) {
    const { place } = await this.#call(token, `${this.route}/place`);
    if (!place.game) return;
    const { can, version, moves } = await this.#call(token, `/games/${place.game}`);
    const action = ["entropy", "throw", "move"].find((action) => can.includes(action));
    const body = { entropy: { entropy: "maize" }, throw: { version }, move: { version, move: moves.at(-1)?.move } }[
      action
    ];
    if (action) await this.#call(token, `/games/${place.game}/actions`, { action, ...body });
  }

  wish(body) {
    return Promise.all(this.#pupils.map(({ token }, i) => this.#call(token, `${this.route}/place`, body(i))));
  }

  async leave() {
    this.#leaving = true;
    await Promise.all(this.#pupils.map(({ following }) => following));
  }
}
