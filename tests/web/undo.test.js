// SPDX-License-Identifier: MIT
// Edits lose nothing, and each can be undone.
import assert from "node:assert/strict";
import { pageTest, pointerTest } from "./support.js";

pageTest("each edit is undone and redone, by key and by button", async (visitor, page) => {
  await visitor.open("(;GM[18]RE[W+T];W[djddgd]TR[aa]C[a {b}];B[gagcga])");
  await page.getByLabel("Engine").uncheck();
  const edits = [
    () => visitor.type("a4-a5/a4"),
    () => visitor.comment("mine"),
    () => page.getByLabel("Comment").fill(""),
    () => visitor.press("Make main line"),
    () => visitor.press("Play", "Resign"),
    () => visitor.press("Take back"),
    () => visitor.press("Study", "Delete from here"),
  ];
  const files = [];
  for (const edit of edits) {
    files.push(await visitor.download("SGF file"));
    await edit();
  }
  await visitor.open("1. e4");
  await visitor.reopen("Amazons");
  for (const file of files.toReversed()) {
    await page.keyboard.press("ControlOrMeta+Z");
    assert.equal(await visitor.download("SGF file"), file);
  }
  assert.ok(await visitor.button("Undo").isDisabled());
  await visitor.press("Redo", "Redo", "Undo");
  await page.getByLabel("Comment").press("ControlOrMeta+Shift+Z");
  assert.equal(await page.getByLabel("Comment").inputValue(), "mine");
});

pointerTest("Delete removes one thing, and makes no variation the game", async (visitor) => {
  await visitor.open("1. e4 e5 2. a3 (2. Nf3 {[%review better line]}) (2. f4) a6 1-0");
  await visitor.press("a3");
  await visitor.button("Delete from here").dblclick();
  await visitor.expectPgn(/1\. e4 e5 \(1\.\.\. e5 2\. f4\) \*/);
  await visitor.reload();
  await visitor.press("Undo");
  await visitor.expectPgn(/Nf3.*f4.*a6 1-0/);
});

pageTest("Take back keeps variations and comments", async (visitor) => {
  await visitor.open("1. e4 (1. d4) e5 {old} 2. a3 (2. f4) a6 {why?} *");
  await visitor.press("Play", "Take back", "Take back");
  await visitor.expectMoves(["e4", "e5"]);
  await visitor.expectPgn(/e5 \{old\} \(1\.\.\. e5 2\. a3 \(2\. f4\) 2\.\.\. a6 \{why\?\}\) \*/);
  await visitor.press("Take back", "Take back");
  await visitor.expectMoves([]);
  await visitor.reopen("1 move");
  await visitor.expectPgn(/old.*f4.*why.*d4/);
});

pageTest("a result stays with its line, and returns with it", async (visitor) => {
  await visitor.open('[Termination "time forfeit"]\n\n1. e4 e5 1-0');
  await visitor.type("d4");
  await visitor.press("Make main line");
  await visitor.expectPgn(/^(?!.*\[Termination).*\[Result "\*"\].*1\. d4 \(1\. e4 e5/);
  await visitor.open(await visitor.saved("PGN"));
  await visitor.press("e5", "Make main line");
  await visitor.expectPgn(/\[Termination "time forfeit"\].*1\. e4 \(1\. d4\) 1\.\.\. e5 1-0/);
});

pageTest("a saved result that is nonsense is dropped", async (visitor) => {
  await visitor.open("1. e4 (1. d4 {[%ending Result=x&WonBy=%00]}) 1-0");
  await visitor.press("1. d4", "Make main line");
  await visitor.expectPgn(/1\. d4 \(1\. e4 \{\[%ending Result=1-0\]\}\) \*/);
});

pointerTest("a set-up outlasts Study, a reload and another variant", async (visitor, page) => {
  await visitor.open("1. e4 e5 *");
  await visitor.press("Set up", "Clear", "white rook");
  await visitor.click("c3");
  await visitor.press("Study", "Next move");
  await visitor.reload();
  await visitor.press("Set up");
  await visitor.drag("c3", "c5");
  await page.getByLabel("Variant").selectOption("royal-amazon-chess");
  await visitor.expectSquares("white", ["c5"]);
  await page.getByLabel("Variant").selectOption("amazons");
  await visitor.expectNotice(/Undo/);
  await visitor.press("Undo", "Undo", "Undo");
  await visitor.expectSquares("white", ["c3"]);
  await visitor.press("Copy the game's position");
  await visitor.expectSquares("e4, white pawn", ["e4"]);
});
