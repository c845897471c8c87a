// SPDX-License-Identifier: MIT
// The page on each kind of screen, and by keyboard and screen reader.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { BUILD } from "../javascript/support.js";
import { PHONE, pageTest, pointerTest, SIDEWAYS, WIDE } from "./support.js";

const LONG = "W".repeat(300);
const ANNOTATED = `[White "${LONG}"]\n1. d1-d7/g7 $2 {${LONG}} (1. a4-a5/a4 $4) a7-a6/a5 $6 {[%eval 2]} g1-g2/g3 $1 {[%eval 1]} *\n\n`;

async function assertUsable(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
    [],
  );
  const excess = () =>
    Math.max(
      ...[...document.querySelectorAll("html, dialog")].map(
        (part) => part.scrollWidth - part.clientWidth,
      ),
    );
  assert.equal(await page.evaluate(excess), 0);
}

for (const [size, settings] of Object.entries({ phone: PHONE, "wide screen": WIDE })) {
  for (const colorScheme of ["light", "dark"]) {
    const checkEachView = async (visitor, page) => {
      const { x, y, width, height } = await page.getByRole("grid").boundingBox();
      assert.ok(x + width <= settings.viewport.width && y + height <= settings.viewport.height);
      const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(Number(background.match(/\d+/)) < 128, colorScheme === "dark");
      await assertUsable(page);

      await visitor.read(`${ANNOTATED}[White "b"]\n1. e4 } e4 *`);
      await visitor.expectText(".faults", /Error/);
      await assertUsable(page);
      await page.locator(".contents .games button").first().click();
      await visitor.expectText(".lines li", /%/);
      await assertUsable(page);
      for (const buttons of [
        ["Save"],
        ["Close", "Open"],
        ["Close", "Set up"],
        ["New game"],
        ["Close", "Rules"],
      ]) {
        await visitor.press(...buttons);
        await assertUsable(page);
      }
    };
    pageTest(`each view fits a ${size} and passes axe's checks, in ${colorScheme}`, checkEachView, {
      ...settings,
      colorScheme,
    });
  }
}

pageTest("a move is made by keys alone, and is announced", async (visitor, page) => {
  await visitor.startGame("amazons-6x6");
  const keys = "Tab Tab Tab Tab ArrowRight Enter ArrowUp ArrowUp Enter ArrowRight Space";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await visitor.expectStatus(/^White played b1-b3\/c3\. Black to move$/);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "c3, arrow, last move");
  assert.equal(await page.getByRole("gridcell").count(), 36);
});

pageTest("the focus is never lost", async (visitor, page) => {
  const expectFocus = (selector) =>
    visitor.expect(() => page.locator(`${selector}:focus`).count(), 1);
  await visitor.open("1. d1-d7/g7 (1. a4-a5/a4) *");
  await visitor.square("d1").press("f");
  await expectFocus("td");
  await visitor.click("d1", "d2");
  await visitor.pressByKey("Put her back");
  await expectFocus("td");
  await visitor.press("1. a4-a5/a4");
  for (const name of ["Make main line", "Delete from here", "Play", "Take back", "Undo"]) {
    await visitor.pressByKey(name);
    assert.ok(await visitor.button(name).evaluate((button) => button === document.activeElement));
  }
  await visitor.press("Study");
  await page.locator(".lines li button").first().press("Enter");
  await expectFocus(".lines ol");

  await visitor.read("1. e4 *\n\n1. d4 *");
  await page.getByLabel("Variant").focus();
  for (const variant of ["royal-amazon-chess", ""]) {
    await page.getByLabel("Variant").selectOption(variant);
    await visitor.expectText(".contents li", variant ? /Royal/ : /Black Chess/);
    await expectFocus("select");
  }
});

for (const [size, settings] of Object.entries({ phone: PHONE, "wide screen": WIDE })) {
  const checkControls = async (visitor, page) => {
    const places = () =>
      page
        .locator(".modes button, .steps button, .actions button, form input")
        .evaluateAll((controls) =>
          controls.map(({ offsetLeft, offsetTop }) => [offsetLeft, offsetTop]),
        );
    await visitor.open("FEN: Q3q w");
    const before = await places();
    await page.getByText(/\d+ winning moves/).click();
    assert.deepEqual(await places(), before);
    await visitor.type("a1-c1/d1");
    const heightOf = async (selector) => (await page.locator(selector).boundingBox()).height;
    const emptyHeight = await heightOf(".notes textarea");
    await page.getByLabel("Comment").fill("words ".repeat(50));
    assert.ok((await heightOf(".notes textarea")) > 2 * emptyHeight);
    assert.deepEqual(await places(), before);
    if (settings === WIDE) assert.ok((await heightOf(".moves")) > 8 * (await heightOf(".pair")));
  };
  pageTest(`the controls stand still on a ${size}, and the comment grows`, checkControls, settings);
}

pageTest(
  "a phone held sideways has a board as tall as its screen",
  async (visitor, page) => {
    await visitor.open(ANNOTATED);
    await assertUsable(page);
    await page.getByLabel("Comment").scrollIntoViewIfNeeded();
    const { y, height } = await page.getByRole("grid").boundingBox();
    assert.deepEqual([y, height], [0, SIDEWAYS.viewport.height]);
  },
  SIDEWAYS,
);

pageTest("the rules and the example move fit the variant", async (visitor, page) => {
  for (const [variant, rules] of [
    ["amazons-6x6", /^The Game of the Amazons/],
    ["chess", /^Chess(?!.*Amazon)/],
    ["royal-amazon-chess", /place of each Queen/],
    ["chess-vs-royal-amazon", /place of Black's Queen/],
  ]) {
    await visitor.startGame(variant);
    await visitor.press("Rules");
    await visitor.expectText(".rules section:first-child", rules);
    await visitor.press("Close");
    const example = (await page.getByLabel("Type a move").getAttribute("placeholder"))
      .split(" ")
      .at(-1);
    await visitor.type(example);
    await visitor.expectMoves([example]);
  }
});

pointerTest(
  "a click outside closes a dialog, but not the double click that opens it",
  async (visitor, page) => {
    await visitor.button("Rules").dblclick();
    await visitor.expectText("dialog h2", /Rules/);
    await (visitor.hasTouch ? page.touchscreen.tap(2, 2) : page.mouse.click(2, 2));
    await visitor.expectText("dialog h2", /^$/);
  },
);

test("all of the page's files together are under 800 KB gzipped", (context) => {
  const entries = readdirSync(join(BUILD, "web"), { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  const total = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  context.diagnostic(`${total} bytes`);
  assert.ok(files.some((file) => file.endsWith(".wasm")) && total < 800_000);
});
