// The static site, in a subfolder of a file server that does nothing special.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const subfolder = "/some/where/";
export const types = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export class FileServer {
  /** The address of the site's folder. */
  url = `http://127.0.0.1:0${subfolder}`;
  /** The name of each file that has been sent. */
  sent = [];
  /** Gives a file by its name in the site. A test may replace it. */
  read = (name) => readFile(join(process.env.PULUC_SITE, name));

  #server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, this.url);
    const name = pathname.slice(subfolder.length) || "index.html";
    try {
      if (!pathname.startsWith(subfolder)) throw new Error("outside the site");
      const body = await this.read(name);
      this.sent.push(name);
      const type = types[extname(name)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });

  /** Starts it, or starts it again at the same address. */
  async start() {
    await once(this.#server.listen(Number(new URL(this.url).port), "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${subfolder}`;
  }

  async remove() {
    if (!this.#server.listening) return;
    this.#server.close();
    this.#server.closeAllConnections();
    await once(this.#server, "close");
  }
}
