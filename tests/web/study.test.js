// SPDX-License-Identifier: MIT
import assert from "node:assert/strict";
import { Game, winChance } from "amazons";
import { pageTest } from "./support.js";

const TREE = "1. e4 {best} e5 (1... c5 2. Nf3 (2. c3 $5 {quiet} d5) d6) (1... e6) 2. Nf3 -- *";

const expectCurrent = (visitor, text) => visitor.expectText(".moves [aria-current=true]", text);

pageTest("variations are listed, and keys step through them", async (visitor, page) => {
  await visitor.open(TREE);
  await visitor.expectMoves(["e4", "e5", "Nf3", "--"]);
  await visitor.expectText(".variation", /^1… c52\. Nf3\(2\. c3!\? quiet 2… d5\)2… d6\n1… e6$/);
  for (const [key, move] of [
    ["ArrowRight", /^e4$/],
    ["ArrowRight", /^e5$/],
    ["ArrowDown", /c5/],
    ["ArrowRight", /2\. Nf3/],
    ["ArrowDown", /c3/],
    ["ArrowUp", /2\. Nf3/],
    ["ArrowLeft", /c5/],
    ["End", /--/],
    ["Home", /^$/],
  ]) {
    await page.keyboard.press(key);
    await expectCurrent(visitor, move);
  }
});

pageTest(
  "a new move is a variation, which can be annotated and promoted",
  async (visitor, page) => {
    await visitor.open("1. e4 {[%clk 0:01:00]} e5 *");
    await visitor.click("d2", "d4");
    await page.keyboard.press("ArrowUp");
    await visitor.comment("the first f ");
    await visitor.press("1. d4", "Make main line");
    await visitor.expectPgn(/1\. d4 \(1\. e4 \{the first f \[%clk 0:01:00\]\} 1\.\.\. e5\) \*/);
  },
);

pageTest("the best lines come as text, arrows and a bar", async (visitor, page) => {
  await visitor.open("r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1");
  await visitor.expectText(".lines li", /^#-1 1\.\.\. Ra1#\n.+\n.+$/);
  assert.equal(await page.locator(".arrows > g").count(), 3);
  assert.equal(await page.locator(".bar").getAttribute("aria-label"), "White's chance: 0%");
  await page.locator(".lines li button").first().click();
  await visitor.expectStatus(/Black wins by checkmate/);
  await page.keyboard.press("ArrowLeft");
  await page.getByLabel("Engine").uncheck();
  await visitor.expect(() => page.locator(".arrows > g, .lines li").count(), 0);
});

pageTest("Amazons has its territory and its exact verdict", async (visitor, page) => {
  await visitor.open("FEN: Q3*1q w");
  await visitor.expectText(".lines p", /Proved: White wins, by 2 moves/);
  await page.getByRole("checkbox", { name: "Territory" }).check();
  await visitor.expectSquares("White's territory", ["b1", "c1", "d1"]);
  await visitor.expectSquares("Black's territory", ["f1"]);
});

pageTest("a contested ending shows its lead and its winning moves", async (visitor, page) => {
  // White shuts Black in, and keeps two squares.
  await visitor.open("FEN: Q3q w");
  await visitor.expectText(".lines p", /Proved: White wins, by 3 moves/);
  await page.getByText(/\d+ winning moves/).click();
  await page.locator(".lines details").getByRole("button", { name: "a1-c1/d1" }).click();
  await visitor.expectStatus(/White wins by making the last move/);
});

pageTest(
  "a review keeps the edits made meanwhile, and its file has the graph",
  async (visitor, page) => {
    const release = await visitor.holdEngine();
    await visitor.open("1. f3 e5 2. g4 Qh4# 0-1");
    await page.getByLabel("Engine").uncheck();
    await visitor.press("Review the game", "Stop the review", "Review the game");
    await visitor.type("f3");
    await visitor.comment("weak");
    await visitor.type("h6");
    release();
    await visitor.expectNotice(/finished/, 90);
    await visitor.expectPgn(/f3\S* .*\{weak \[%eval .*\(1\.\.\. h6\).*better line/);
    await visitor.press("Undo");
    await visitor.expectMoves(["f3", "e5", "g4", "Qh4#"]);
    await visitor.press("Redo");

    const dotHeight = async () =>
      Math.round(await page.locator(".graph .mark-4").last().getAttribute("cy"));
    const height = await dotHeight();
    await visitor.open(await visitor.saved("PGN"));
    await visitor.reload();
    assert.equal(await dotHeight(), height);
    await visitor.expectText(".review tr", /Blunders10\n/);
    await page.locator(".graph .mark-4").click();
    await expectCurrent(visitor, /g4\?\?/);
    await visitor.press("Delete from here");
    await visitor.expect(async () => (await visitor.moves()).length, 2);
  },
);

pageTest("a file's evaluations are drawn as chances", async (visitor, page) => {
  await visitor.open(
    "1. f3 $2 {[%eval 0]} e5 $2 {[%eval 100]} 2. g4 $2 {[%eval -1]} Qh4# $2 {[%eval #0]}",
  );
  const heights = await page
    .locator(".graph circle")
    .evaluateAll((dots) => dots.map((dot) => dot.cy.baseVal.value));
  const chances = [0.5, 1, winChance(new Game("chess"), -100), 0];
  assert.deepEqual(
    heights.map(Math.round),
    chances.map((chance) => Math.round(85 - 80 * chance)),
  );
});

pageTest("a command that is typed in a comment is stored once", async (visitor) => {
  await visitor.open("1. e4 {[%clk 0:01:00] [%eval 0.3]} *");
  await visitor.press("Next move");
  await visitor.comment("[%clk 0:05:00] good move");
  await visitor.expectPgn(/e4 \{\[%clk 0:05:00\] good move \[%eval 0.3\]\} \*/);
});

pageTest("a position of chess is set up", async (visitor, page) => {
  await visitor.press("Set up");
  await page.getByLabel("Variant").selectOption("royal-amazon-chess");
  await visitor.press("Clear");
  await visitor.expectStatus(/White has no King/);
  assert.ok(await visitor.button("Study this position").isDisabled());
  for (const [piece, ...squares] of [
    ["white king", "e1"],
    ["black king", "e8"],
    ["white rook", "a1", "h1", "b2", "b2"],
    ["black amazon", "c5"],
  ]) {
    await visitor.press(piece);
    await visitor.click(...squares);
  }
  await visitor.drag("c5", "b8");
  await page.getByLabel("White O-O-O").uncheck();
  await page.getByLabel("To move").selectOption("b");
  await visitor.reload();
  await visitor.press("Study this position");
  assert.equal(await visitor.saved("FEN"), "1a2k3/8/8/8/8/8/8/R3K2R b K - 0 1");
});

pageTest("a board of Amazons takes any size, and is played from", async (visitor, page) => {
  await visitor.press("Set up");
  await page.getByLabel("FEN").fill("Q2/x");
  await page.keyboard.press("Enter");
  await visitor.expectNotice(/x/);
  await visitor.press("Clear");
  await page.getByLabel("Files").selectOption("3");
  await page.getByLabel("Ranks").selectOption("2");
  for (const [piece, square] of [
    ["white amazon", "a1"],
    ["black amazon", "c2"],
    ["arrow", "b1"],
  ]) {
    await visitor.press(piece);
    await visitor.click(square);
  }
  await visitor.press("Play from here", "Start the game");
  await visitor.expectStatus(/Your move/);
  assert.match(await visitor.saved("FEN"), /^2q\/Q\*1 w/);
});

pageTest(
  "a set-up waits during a look at Study, and a refused FEN is not used",
  async (visitor, page) => {
    await visitor.press("Set up");
    await page.getByLabel("FEN").fill("Q1q/3 w");
    await visitor.press("Study", "Set up");
    await visitor.expectSquares("amazon", ["a2", "c2"]);
    assert.ok(await visitor.button("Save").isDisabled());

    await page.getByLabel("FEN").fill("Q2/x");
    await visitor.button("Study this position").click({ force: true });
    await visitor.expectNotice(/x/);
    await page.getByLabel("FEN").fill("q1Q/3 w");
    await visitor.press("Study this position");
    assert.match(await visitor.saved("FEN"), /^q1Q\/3 w/);
  },
);

pageTest("studying past the end leaves an opened game as it was", async (visitor) => {
  for (const result of ["0-1", "*"]) {
    await visitor.open(`1. e4 e5 ${result}`);
    await visitor.press("Go to the last move");
    await visitor.reload();
    await visitor.type("a3", "a6");
    await visitor.press("Go to the last move");
    await visitor.type("b3");
    await visitor.expectPgn(/1\. e4 e5 \(1\.\.\. e5 2\. a3 \(2\. b3\) 2\.\.\. a6\) (0-1|\*)/);
  }
  await visitor.open("4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
  await visitor.type("Ra7", "Kd8");
  await visitor.expectMoves(["Ra7", "Kd8"]);
});
