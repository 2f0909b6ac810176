// The system's Firefox, which takes WebDriver's commands over a socket, in its Marionette protocol.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { DrivenPage, patiently } from "./driven-page.js";
import { onPath } from "./programs.js";

const preferences = {
  "marionette.port": 0,
  "intl.accept_languages": "en-US",
  // It is to reach nothing but the tests' own addresses.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
};

export class Firefox extends DrivenPage {
  #profile = mkdtempSync(join(tmpdir(), "puluc-firefox-"));
  #onError;
  #process;
  #socket;
  #messages;
  #sent = 0;

  /** `onError` hears of the exceptions that a page does not catch. */
  constructor({ onError }) {
    super();
    this.#onError = onError;
  }

  async start() {
    const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(this.#profile, "user.js"), lines.join("\n"));
    const program = process.env.PULUC_FIREFOX ?? onPath("firefox-esr", "firefox") ?? "firefox";
    const flags = ["--headless", "--marionette", "--no-remote", "--profile", this.#profile];
    this.#process = spawn(program, flags, { stdio: ["ignore", "ignore", "pipe"] });
    await once(this.#process, "spawn");
    createInterface({ input: this.#process.stderr }).on("line", (line) => {
      if (line.startsWith("JavaScript error: http:")) this.#onError(line);
    });
    await expect(() => {
      this.#socket = connect(Number(readFileSync(join(this.#profile, "MarionetteActivePort"))), "127.0.0.1");
      return once(this.#socket, "connect");
    }).toPass(patiently);
    this.#messages = messagesOf(this.#socket);
    await this.#messages.next(); // its greeting
    await this.send("NewSession", {});
  }

  async remove() {
    this.#socket?.destroy();
    if (this.#process?.kill()) await once(this.#process, "close");
    rmSync(this.#profile, { recursive: true, force: true });
  }

  async send(command, body) {
    const request = JSON.stringify([0, ++this.#sent, `WebDriver:${command}`, body]);
    this.#socket.write(`${Buffer.byteLength(request)}:${request}`);
    const [, , error, result] = (await this.#messages.next()).value;
    if (error) throw new Error(`Firefox, ${command}: ${error.error}: ${error.message}`);
    return result?.value;
  }
}

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesOf(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    const start = unread.indexOf(":") + 1;
    const end = start + Number(unread.subarray(0, start - 1));
    if (start === 0 || unread.length < end) continue;
    yield JSON.parse(unread.subarray(start, end));
    unread = unread.subarray(end);
  }
}
