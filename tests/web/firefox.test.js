// SPDX-License-Identifier: MIT
// A whole game of each kind in Firefox, which Playwright drives only in a build of its own.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, before, test } from "node:test";
import { Engine } from "amazons";
import puppeteer from "puppeteer-core";
import { gameAfter } from "../javascript/support.js";
import { HOME } from "./host.js";

let browser;

before(async () => {
  const find = "command -v firefox-esr || command -v firefox";
  const executablePath = process.env.FIREFOX ?? execSync(find).toString().trim();
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1366, height: 650 },
  });
});
after(() => browser?.close());

/** Waits for the person's turn or the end, with at least so many moves made, and returns them. */
async function movesShown(page, least) {
  const look = (count) => {
    const moves = [...document.querySelectorAll(".pair button")].map((move) => move.textContent);
    const status = document.querySelector(".status [role=status]")?.textContent;
    return /Your move|wins|draw/.test(status) && moves.length >= count && moves;
  };
  return (await page.waitForFunction(look, { polling: 25 }, least)).jsonValue();
}

async function makeMove(page, { from, to, arrow, promotion }) {
  const middleOf = async (square) => (await page.$(`[data-square=${square}]`)).clickablePoint();
  const [start, end] = [await middleOf(from), await middleOf(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
  if (arrow) await page.click(`[data-square=${arrow}]`);
  if (promotion) await page.click(`dialog .palette :nth-child(${"qrbn".indexOf(promotion) + 1})`);
}

for (const variant of ["amazons-6x6", "royal-amazon-chess"]) {
  test(`a whole game of ${variant} against the engine, which a reload keeps`, async () => {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    await page.goto(HOME);
    await page.locator("header button").click();
    await page.select("dialog label:nth-child(1) select", variant);
    await page.select("dialog label:nth-child(2) select", "1");
    await page.click("dialog [type=submit]");

    let game = gameAfter(variant, "");
    while (!game.isGameOver()) {
      await makeMove(page, game.move(new Engine().search(game, { nodes: 30_000 }).move));
      game = gameAfter(variant, (await movesShown(page, game.playedMoves().length)).join(" "));
    }
    await page.reload();
    assert.deepEqual(await movesShown(page, 0), game.history());
    assert.deepEqual(faults, []);
  });
}
