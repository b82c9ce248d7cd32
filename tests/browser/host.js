// A static host on this machine, with the built site in one of its folders.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";

export const builtSite = resolve(import.meta.dirname, "../../target/site/out");

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".png": "image/png" };

/** It fails the test if anything outside that folder is asked for. */
export async function hostSite(t) {
  const strays = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const file = path.startsWith(FOLDER) && (await readFile(join(builtSite, path.slice(FOLDER.length))).catch(() => null));
    if (!file) strays.push(path);
    response.writeHead(file ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(file || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(() => {
    stop();
    assert.deepEqual(strays, []);
  });
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop };
}
