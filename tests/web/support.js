// SPDX-License-Identifier: MIT
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchChromium } from "./chromium.js";
import { HOME } from "./host.js";
import { Visitor } from "./visitor.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const WIDE = { viewport: { width: 1366, height: 650 } };

let browser;

before(async () => {
  browser = await launchChromium();
});
after(() => browser?.close());

/** Runs a test by mouse, and again by touch. */
export function pointerTest(name, work) {
  pageTest(`${name}, by mouse`, work);
  pageTest(`${name}, by touch`, work, PHONE);
}

/** A test in a new profile. It also fails if the page throws, logs an error or asks another site. */
export function pageTest(name, work, settings = WIDE) {
  test(name, async () => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...settings });
    const faults = [];
    context.setDefaultTimeout(20_000);
    context.on("weberror", (thrown) => faults.push(thrown.error()));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) => request.url().startsWith(HOME) || faults.push(request.url()),
    );
    try {
      const visitor = new Visitor(await context.newPage(), HOME, settings.hasTouch);
      await visitor.visit();
      await work(visitor, visitor.page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}
