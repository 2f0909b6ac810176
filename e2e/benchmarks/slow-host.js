// The static site as GitHub Pages serves it, with gzip and ten minutes' caching, at the end of a slow line.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { types } from "../support/static.js";

const packet = 4000; // bytes
const headerSize = 300;

export class SlowHost {
  url = "";
  /** How many have been sent. */
  bytes = 0;
  #files = new Map();
  #line;
  /** When the line will have sent all that it has been given. */
  #freeAt = 0;
  #server = createServer((request, response) => this.#answer(request, response));

  constructor(line) {
    this.#line = line;
  }

  /** Reads the site beforehand, so that this takes none of a visit's time. */
  compress() {
    const site = process.env.PULUC_SITE;
    for (const entry of readdirSync(site, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      if (entry.isFile()) this.#files.set(`/${relative(site, path)}`, gzipSync(readFileSync(path)));
    }
  }

  async #answer(request, response) {
    const name = new URL(request.url, this.url).pathname.replace(/\/$/, "/index.html");
    const body = this.#files.get(name);
    await sleep(this.#line.roundTrip);
    await this.#carry(headerSize);
    if (!body) return response.writeHead(404).end();
    const headers = { "Cache-Control": "max-age=600", ETag: '"1"' };
    if (request.headers["if-none-match"]) return response.writeHead(304, headers).end();
    const type = types[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { ...headers, "Content-Type": type, "Content-Encoding": "gzip" });
    for (let at = 0; at < body.length && !response.destroyed; at += packet) {
      const part = body.subarray(at, at + packet);
      await this.#carry(part.length);
      response.write(part);
    }
    response.end();
  }

  /** Waits for some bytes' turn on the line, which all answers share. A timer that is a little late costs it nothing. */
  async #carry(bytes) {
    this.#freeAt = Math.max(this.#freeAt, performance.now() - 10) + (bytes * 8000) / this.#line.bitsASecond;
    await sleep(this.#freeAt - performance.now());
    this.bytes += bytes;
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}/`;
  }

  async remove() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
