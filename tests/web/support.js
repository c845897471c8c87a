// SPDX-License-Identifier: MIT
// A browser, and a host that serves the built page from a folder with no special headers.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { BUILD } from "../javascript/support.js";
import { launchChromium } from "./chromium.js";
import { Visitor } from "./visitor.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const WIDE = { viewport: { width: 1366, height: 768 } };

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

const server = createServer(async ({ url }, response) => {
  const name = url.slice(FOLDER.length) || "index.html";
  const content = await readFile(join(BUILD, "web", name)).catch(() => null);
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  response.writeHead(content && url.startsWith(FOLDER) ? 200 : 404, { "Content-Type": type });
  response.end(content);
});
let browser;

before(async () => {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  browser = await launchChromium();
});
after(async () => {
  server.close(); // first, or a browser that failed to start leaves the tests waiting for ever
  await browser?.close();
});

/** A test in a new profile. It also fails if the page throws, logs an error or asks another site. */
export function pageTest(name, work, settings = WIDE) {
  test(name, async () => {
    const home = `http://127.0.0.1:${server.address().port}${FOLDER}`;
    const context = await browser.newContext({ reducedMotion: "reduce", ...settings });
    const faults = [];
    context.setDefaultTimeout(20_000);
    context.on("weberror", (thrown) => faults.push(thrown.error()));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) => request.url().startsWith(home) || faults.push(request.url()),
    );
    try {
      const visitor = new Visitor(await context.newPage(), home);
      await visitor.visit();
      await work(visitor, visitor.page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}
