// SPDX-License-Identifier: MIT
import assert from "node:assert/strict";
import { Engine, Game, variants } from "amazons";
import { gameAfter } from "../javascript/support.js";
import { pageTest, pointerTest } from "./support.js";

const ROYAL = "royal-amazon-chess";

/** Plays the page's engine to the end, with an engine of the test's own for advice. */
async function playWholeGame(visitor, variant, makeMove) {
  for (;;) {
    await visitor.expectStatus(/Your move|wins|draw/);
    const game = gameAfter(variant, (await visitor.moves()).join(" "));
    if (game.isGameOver()) return game;
    const move = game.move(new Engine().search(game, { nodes: 30_000 }).move);
    await makeMove(move);
    const plies = game.playedMoves().length;
    await visitor.expect(async () => (await visitor.moves())[plies - 1], move.text);
  }
}

pageTest("a whole game of Amazons, by clicks", async (visitor) => {
  await visitor.startGame("amazons", { level: 1, side: "w" });
  const game = await playWholeGame(visitor, "amazons", ({ from, to, arrow }) =>
    visitor.click(from, to, arrow),
  );
  await visitor.expectStatus(/White wins by making the last move/);
  assert.equal((await visitor.squaresWith(", arrow")).length, game.playedMoves().length);
  assert.match(await visitor.saved("PGN"), /\[Result "1-0"\]/);
});

pageTest("a whole game of Royal Amazon Chess as Black, by drags", async (visitor) => {
  await visitor.startGame(ROYAL, { level: 1, side: "b" });
  const game = await playWholeGame(visitor, ROYAL, async ({ from, to, promotion }) => {
    await visitor.drag(from, to);
    const name = { q: "queen", r: "rook", b: "bishop", n: "knight" }[promotion];
    if (name) await visitor.press(`black ${name}`);
  });
  await visitor.expectStatus(game.isDraw() ? /A draw/ : /wins by checkmate of the/);
  assert.equal(await visitor.saved("FEN"), game.fen());
});

pageTest("the engine opens every variant, at each level in turn", async (visitor) => {
  for (let level = 1; level <= 10; level++) {
    const variant = variants()[level % variants().length];
    await visitor.startGame(variant, { level, side: "b" });
    await visitor.expectStatus(/Your move/);
    assert.ok(new Game(variant).isLegal((await visitor.moves())[0]));
  }
});

pageTest(
  "legal squares are shown, and a turn can be taken back before its arrow",
  async (visitor, page) => {
    await visitor.open("Q2/1*1/2q w");
    await visitor.click("a3");
    await visitor.expectSquares("legal move", ["a1", "a2", "b3", "c3"]);
    for (const putBack of [
      () => visitor.click("c3"),
      () => page.keyboard.press("Escape"),
      () => visitor.press("Put her back"),
    ]) {
      await visitor.drag("a3", "c3");
      await visitor.expectSquares("legal shot", ["a3", "b3", "c2"]);
      await visitor.expectSquares("white amazon", ["c3"]);
      await putBack();
      await visitor.expectSquares("white amazon", ["a3"]);
    }
    await visitor.click("a3", "c3", "a3");
    await visitor.expectMoves(["a3-c3/a3"]);
  },
);

pageTest("a refused move says why", async (visitor) => {
  await visitor.startGame("amazons");
  await visitor.click("a7");
  await visitor.expectNotice(/It is White's turn/);
  await visitor.click("d1", "h1");
  await visitor.expectNotice(/blocked by the white amazon on g1/);
  await visitor.click("d1", "d7", "e9");
  await visitor.expectNotice(/Arrow d7-e9 is not along a rank, file or diagonal/);
  await visitor.type("d1-d7");
  await visitor.expectNotice(/the arrow's square is missing/);
  await visitor.expectMoves([]);

  await visitor.open("3rk3/8/8/8/8/8/3N4/3AK3 w - - 0 1");
  await visitor.drag("d2", "f3");
  await visitor.expectNotice(/Amazon/);
  await visitor.expectMoves([]);
});

pageTest(
  "promotion asks for the piece, and the King castles onto his rook",
  async (visitor, page) => {
    await visitor.open("r3k3/6P1/8/8/8/8/8/4K2R w Kq - 0 1");
    await visitor.click("g7", "g8");
    await visitor.button("white queen").waitFor();
    await page.keyboard.press("Escape");
    await visitor.expectSquares("white pawn", ["g7"]);
    await visitor.click("g7", "g8");
    await visitor.press("white bishop");
    await visitor.click("e8", "c8");
    await visitor.drag("e1", "h1");
    await visitor.expectMoves(["g8=B", "O-O-O", "O-O"]);
  },
);

pointerTest("dragging a moved amazon moves her, and never shoots", async (visitor) => {
  await visitor.startGame("amazons");
  for (const [from, to, stands] of [
    ["d1", "d7", "d7"],
    ["d7", "d1", "d1"],
    ["d1", "d7", "d7"],
    ["d7", "g7", "d7"],
    ["d7", "f3", "f3"],
  ]) {
    await visitor.drag(from, to);
    await visitor.expectSquares("white amazon", ["a4", "g1", "j4", stands]);
  }
  await visitor.click("f5");
  await visitor.expectMoves(["d1-f3/f5"]);
});

pointerTest("a dragged pawn promotes", async (visitor) => {
  await visitor.open("7k/P7/8/8/8/8/8/K7 w - - 0 1");
  await visitor.drag("a7", "a8");
  await visitor.press("white rook");
  await visitor.expectMoves(["a8=R+"]);
});

pageTest(
  "check and mate name the royal, and no game starts from the end",
  async (visitor, page) => {
    for (const [text, status] of [
      ["3rk3/8/8/8/8/8/8/3AK3 w - - 0 1", /White to move, Amazon in check/],
      ["4k3/8/8/8/8/8/2n5/A3K3 w - - 0 1", /King and Amazon in check/],
      ['[Termination "agreed"]\n1. e4 1/2-1/2', /A draw: agreed/],
      ["7k/5Q2/8/8/8/8/8/K7 b - - 0 1", /A draw by stalemate/],
      ["1. f3 e5 2. g4 Qh4#", /Black wins by checkmate of the King$/],
    ]) {
      await visitor.open(text);
      await visitor.press("Go to the last move");
      await visitor.expectStatus(status);
    }
    await visitor.press("Set up");
    assert.ok(await visitor.button("Play from here").isDisabled());
    await visitor.press("Study", "New game");
    assert.ok(await page.getByLabel("From the position").isDisabled());
  },
);

pageTest(
  "a worker or WebAssembly that fails to load is told, and tried again",
  async (visitor, page) => {
    await page.route("**/*.wasm", (route) => route.fulfill({ body: "cut short" }));
    await page.reload();
    await visitor.expectText("#loading", /WebAssembly could not be loaded/);
    await page.unrouteAll();
    await visitor.press("Try again");

    await page.route("**/worker*", (route) => route.abort());
    await visitor.type("d1-d7/g7");
    await visitor.expectStatus(/The engine cannot move/);
    await visitor.press("Go to the start", "Go to the last move");
    await visitor.expectText(".failure", /worker could not be loaded/);
    await page.unrouteAll();
    await visitor.press("Try again");
    await visitor.expectStatus(/Your move/);
    await visitor.expectText(".failure", /^$/);
  },
);

pageTest(
  "the engine's reply leaves an unread error, and is undone with its question",
  async (visitor) => {
    const release = await visitor.holdEngine();
    await visitor.type("d1-d7/g7", "a7-a6/a7");
    release();
    await visitor.expectStatus(/Your move/);
    await visitor.expectNotice(/engine's turn/);
    await visitor.press("Undo");
    await visitor.expectMoves([]);
  },
);

pageTest("takeback, hint, resign and flip", async (visitor) => {
  await visitor.open("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
  await visitor.startGame(null, { level: 2, side: "w", fromHere: true });
  await visitor.type("Kd2");
  await visitor.expect(async () => (await visitor.moves()).length, 2);
  await visitor.press("Take back");
  await visitor.expectMoves([]);

  await visitor.press("Hint");
  await visitor.expectNotice(/Hint: Ra8#/);
  await visitor.press("Resign");
  await visitor.expectStatus(/Black wins by resignation/);
  await visitor.click("a1");
  await visitor.expectNotice(/The game is over/);
  await visitor.press("Take back", "Flip the board");
  assert.ok((await visitor.middleOf("a1")).y < (await visitor.middleOf("a8")).y);

  await visitor.drag("a1", "a8");
  await visitor.expectStatus(/White wins by checkmate/);
  await visitor.expectSquares("in check", ["g8"]);
  await visitor.press("Take back");
  await visitor.expectStatus(/Your move/);
});

pageTest("a draw can be claimed", async (visitor) => {
  await visitor.startGame("chess");
  await visitor.type(..."Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1".split(" "));
  assert.ok(await visitor.button("Claim draw").isDisabled());
  await visitor.type("Ng8");
  await visitor.press("Claim draw");
  await visitor.expectStatus(/A draw by threefold repetition/);
});

pageTest(
  "the page works while the engine thinks, and drops a reply that is no longer wanted",
  async (visitor) => {
    const release = await visitor.holdEngine();
    await visitor.startGame(ROYAL, { level: 10, side: "w" });
    await visitor.type("e4");
    await visitor.expectStatus(/thinking/);
    await visitor.click("e7");
    await visitor.expectNotice(/engine's turn/);
    await visitor.press("Take back");
    await visitor.type("d4");
    await visitor.press("Go to the start");
    release();
    await visitor.expect(async () => (await visitor.moves()).length, 2);
    assert.equal((await visitor.moves())[0], "d4");
    await visitor.expectSquares("last move", []);
  },
);
