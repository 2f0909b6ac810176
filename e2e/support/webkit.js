// WebKit, Safari's engine, as Debian builds it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { DrivenPage, patiently } from "./driven-page.js";

const browser = fileURLToPath(new URL("webkit-browser.py", import.meta.url));
const noGraphicsCard = {
  WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
  NO_AT_BRIDGE: "1",
};
const paths = { Navigate: "/url", Refresh: "/refresh", ExecuteScript: "/execute/sync", PerformActions: "/actions" };

/** What WebKit logs when its server or its host has gone. */
export const lostServerInWebKit =
  /(Failed to load resource|WebSocket connection to '.*' failed): .*(Connection (refused|reset|terminated))/;

/** One page, whose storage outlasts `quit`. */
export class WebKit extends DrivenPage {
  #profile = mkdtempSync(join(tmpdir(), "puluc-webkit-"));
  #initScript;
  #onError;
  #driver;
  #address;

  /** `initScript` runs before each page's own, and `onError` hears what the console logs as an error. */
  constructor({ initScript = "", onError = () => {} } = {}) {
    super();
    this.#initScript = initScript;
    this.#onError = onError;
  }

  /** Opens the browser, or opens it again with what it had stored. */
  async start() {
    const port = await freePort();
    const command = ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
    // It leads a process group, by which all that it starts can be found.
    this.#driver = spawn("xvfb-run", command, {
      env: { ...process.env, ...noGraphicsCard, TMPDIR: this.#profile },
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
    });
    await once(this.#driver, "spawn");
    for (const input of [this.#driver.stdout, this.#driver.stderr]) {
      createInterface({ input }).on("line", (line) => /CONSOLE (\w+ )?ERROR/.test(line) && this.#onError(line));
    }
    this.#address = `http://127.0.0.1:${port}`;
    await expect(() => this.#request("GET", "/status")).toPass(patiently);
    const options = { binary: browser, args: [this.#profile, this.#initScript] };
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": options } };
    const { sessionId } = await this.#request("POST", "/session", { capabilities });
    this.#address += `/session/${sessionId}`;
  }

  /** Ends the browser with no warning to its page. */
  async quit() {
    if (!this.#driver?.pid) return;
    const closed = once(this.#driver, "close");
    process.kill(-this.#driver.pid, "SIGTERM");
    this.#driver = undefined;
    await closed;
  }

  async remove() {
    await this.quit();
    rmSync(this.#profile, { recursive: true, force: true });
  }

  /** Returns the ids of this browser's "WebKitWebProcess", which runs pages, or its "WebKitNetworkProcess". */
  processes(name) {
    const ids = execFileSync("pgrep", ["--pgroup", String(this.#driver.pid), "--full", `/${name} `]);
    return String(ids).trim().split("\n").map(Number);
  }

  /** Ends the process that holds connections and storage, as iOS does to a sleeping app. */
  endNetworkProcess() {
    for (const id of this.processes("WebKitNetworkProcess")) process.kill(id, "SIGKILL");
  }

  send(command, body) {
    return this.#request("POST", paths[command], body);
  }

  async #request(method, path, body) {
    const signal = AbortSignal.timeout(patiently.timeout);
    const response = await fetch(this.#address + path, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
}

/** The driver cannot say which port it was given. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
