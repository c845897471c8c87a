// SPDX-License-Identifier: MIT
// A host that serves the built page from a folder, with no special headers.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { BUILD } from "../javascript/support.js";

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

const server = createServer(async ({ url }, response) => {
  const name = url.slice(FOLDER.length) || "index.html";
  const content = await readFile(join(BUILD, "web", name)).catch(() => null);
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  response.writeHead(content && url.startsWith(FOLDER) ? 200 : 404, { "Content-Type": type });
  response.end(content);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve).unref());

export const HOME = `http://127.0.0.1:${server.address().port}${FOLDER}`;
