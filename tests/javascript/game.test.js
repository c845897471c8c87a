// SPDX-License-Identifier: MIT
import assert from "node:assert/strict";
import { test } from "node:test";
import { canonicalHash, Game, PASS, VERSION, variants } from "amazons";
import { publicNames, releasedNames } from "./names.js";
import { assertRefused, gameAfter, randomGame, readLines, readTable, seeded } from "./support.js";

const ROYAL = "royal-amazon-chess";
const PROMOTING = "4k3/P7/8/8/8/8/8/4K3 w - - 0 1";

test("the version is the package's", () => {
  assert.equal(VERSION, JSON.parse(readLines("lib/javascript/package.json").join("")).version);
});

test("the names of every release are still there", () => {
  const [released, present] = [releasedNames(), publicNames()];
  assert.ok(released.includes("Game.fen"));
  for (const name of released) assert.ok(present.includes(name), `${name} is gone`);
});

test("the variants, and counting their moves", () => {
  assert.deepEqual([variants().length, variants()[0], variants().at(-1)], [8, "amazons", "chess"]);
  assert.deepEqual([new Game().countMoves(), new Game(ROYAL).countMoves()], [2176, 22]);
});

for (const [variant, file] of [
  ["amazons", "amazons-perft.epd"],
  [ROYAL, "royal-perft.epd"],
]) {
  test(`perft agrees with ${file}`, () => {
    for (const line of readLines(`tests/data/${file}`)) {
      const [fen, ...counts] = line.split(/ ;D\d+ /);
      const game = new Game(variant, fen);
      assert.equal(game.legalMoves().length, Number(counts[0]), fen);
      counts.forEach((count, index) => {
        if (count < 5e6) assert.equal(game.perft(index + 1), Number(count), fen);
      });
    }
  });
}

test("the small cases of Royal Amazon Chess have their moves and status", () => {
  for (const { name, fen, status, legal_moves } of readTable("tests/data/royal-cases.tsv")) {
    const game = new Game(ROYAL, fen);
    const expected = legal_moves.split(" ").filter(Boolean);
    assert.deepEqual(game.moves({ notation: "uci" }).sort(), expected.sort(), name);
    assert.equal(game.isCheckmate(), status === "checkmate", name);
    assert.equal(game.isStalemate(), status === "stalemate", name);
    assert.equal(game.isCheck(), status.startsWith("check"), name);
  }
});

test("hashes and packed moves are those of release 1.0", () => {
  for (const row of readTable("tests/release/1.0/positions.tsv")) {
    const game = new Game(row.variant, row.fen);
    assert.equal(game.hash(), row.hash);
    assert.equal(game.parse(row.move), Number.parseInt(row.packed, 16));
    if (game.rules() === "amazons") assert.equal(canonicalHash(game), row["canonical hash"]);
  }
});

test("a move may be a number, a text or its squares", () => {
  const packed = new Game().parse("d1-d7/g7");
  for (const move of [packed, "d1d7,d7g7", { from: "d1", to: "d7", arrow: "g7" }]) {
    const game = new Game();
    game.apply(move);
    assert.equal(game.fen().split(" -")[0], "3q2q3/10/10/q2Q2*2q/10/10/Q8Q/10/10/6Q3 b");
    assert.equal(game.undo(), packed);
    assert.equal(game.undo(), null);
  }
});

test("a move's details", () => {
  const game = gameAfter(ROYAL, "Ac3 g6");
  const { packed, ...details } = game.move({ from: "c3", to: "h8", promotion: "q" });
  assert.deepEqual(details, {
    color: "w",
    piece: "a",
    from: "c3",
    to: "h8",
    captured: "r",
    text: "Axh8",
    san: "Axh8",
    uci: "c3h8",
    isCheck: false,
    isCastling: false,
    isEnPassant: false,
  });
  assert.equal(game.playedMoves().at(-1), packed);
  assert.deepEqual(game.history(), ["Ac3", "g6", "Axh8"]);
  assert.equal(game.history({ verbose: true })[1].piece, "p");
});

test("castling, en passant and promotion", () => {
  const castles = new Game("chess", "r3k2r/8/8/8/8/8/8/R3K2R w Kq - 0 1");
  assert.deepEqual(castles.castlingRights("b"), { k: false, q: true });
  assert.equal(castles.move({ from: "e1", to: "g1" }).isCastling, true);

  const passing = gameAfter("chess", "e4 a6 e5 d5");
  assert.equal(passing.enPassantSquare(), "d6");
  assert.equal(passing.describe("exd6").isEnPassant, true);

  const game = new Game("chess", PROMOTING);
  assertRefused(() => game.apply({ from: "a7", to: "a8" }), { reason: "promotion-missing" });
  assert.equal(game.move({ from: "a7", to: "a8", promotion: "r" }).san, "a8=R+");
});

test("a refused move says why, and changes nothing", () => {
  const game = new Game();
  const fen = game.fen();
  for (const [move, code, reason] of [
    ["d1-h1/h2", "illegal-move", "blocked"],
    ["a7-a6/a5", "illegal-move", "wrong-side"],
    [{ from: "d1", to: "d2", arrow: "e4" }, "illegal-move", "arrow-unreachable"],
    [{ from: "d1", to: "d2" }, "malformed-move", "none"],
    ["hello", "malformed-move", "none"],
    [0.5, "malformed-move", "none"],
    [PASS, "illegal-move", "pass"],
  ]) {
    assertRefused(() => game.apply(move), { code, reason });
    assert.equal(game.isLegal(move), false);
  }
  assertRefused(() => game.apply("d1-h1/h2"), { message: /g1/ });
  assert.deepEqual([game.fen(), game.playedMoves()], [fen, []]);
});

test("a bad start is refused, and load keeps the game", () => {
  assertRefused(() => new Game("draughts"), { code: "variant", message: /draughts/ });
  const game = gameAfter("chess", "e4");
  assertRefused(() => game.load("8/8/8/8/8/8/8/8 w - - 0 1"), { code: "position" });
  assert.deepEqual(game.history(), ["e4"]);
  game.load(PROMOTING);
  assert.deepEqual([game.fen(), game.history()], [PROMOTING, []]);
});

test("a misspelt option is an error", () => {
  assert.throws(() => new Game().moves({ verbos: true }), /no option 'verbos'/);
});

test("the board, and setting it", () => {
  const game = new Game("amazons", "q*/1Q/2 b");
  const board = game.board();
  assert.deepEqual(board, [
    [
      { square: "a3", type: "a", color: "b" },
      { square: "b3", type: "*", color: null },
    ],
    [null, { square: "b2", type: "a", color: "w" }],
    [null, null],
  ]);
  const other = new Game();
  other.setBoard(board, "b");
  assert.equal(other.fen(), game.fen());
  assert.deepEqual([game.width(), game.height(), game.get("a1")], [2, 3, undefined]);
  assertRefused(() => game.get("c1"), { reason: "off-board" });
});

test("what a board needs for clicks agrees with the list of moves", () => {
  const game = randomGame("amazons-6x6", 6, 1);
  const clicked = game
    .board()
    .flat()
    .filter(Boolean)
    .flatMap(({ square }) => game.destinations(square).map((to) => [square, to]))
    .flatMap(([from, to]) => game.arrows(from, to).map((arrow) => `${from}-${to}/${arrow}`));
  assert.deepEqual(clicked.sort(), game.moves().sort());
  assert.deepEqual(new Game(ROYAL).moves({ square: "d1" }).sort(), ["Ac3", "Ae3"]);
});

test("checks, pins and attackers", () => {
  const pinned = new Game(ROYAL, "3rk3/8/8/8/8/8/3N4/3AK3 w - - 0 1");
  assert.deepEqual(pinned.pins(), [{ pinner: "d8", piece: "d2", royal: "d1" }]);
  assert.deepEqual(pinned.attackers("d2", "b"), ["d8"]);
  assert.deepEqual(pinned.attacks("e8").sort(), ["d7", "d8", "e7", "f7", "f8"]);
  const forked = new Game(ROYAL, "4k3/8/8/8/8/8/2n5/A3K3 w - - 0 1");
  assert.deepEqual(
    forked
      .checks()
      .map(({ attacker, royal }) => attacker + royal)
      .sort(),
    ["c2a1", "c2e1"],
  );
});

test("results, endings and claims", () => {
  const mate = gameAfter("chess", "f3 e5 g4 Qh4");
  assert.deepEqual([mate.result(), mate.ending(), mate.isDraw()], ["0-1", "checkmate", false]);
  assert.match(mate.pgn(), /1\. f3 e5 2\. g4 Qh4# 0-1/);

  const shuffle = gameAfter("chess", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  assert.deepEqual(shuffle.claimableDraws(), []);
  assert.deepEqual(shuffle.claimableDraws("Ng8"), ["threefold-repetition"]);
  assert.deepEqual([shuffle.halfmoveClock(), shuffle.moveNumber()], [7, 4]);

  const stuck = new Game("amazons", "Q*1/**q w");
  assert.deepEqual([stuck.result(), stuck.ending(), stuck.randomMove()], ["0-1", "no-moves", null]);
  assert.equal(new Game("amazons", "Q1*q w").playout(), "1-0");
  assert.equal(new Game("chess", PROMOTING).hasMatingMaterial("b"), false);
});

test("a clone has the history, and a life of its own", () => {
  const game = gameAfter("chess", "e4");
  game.pass();
  const copy = game.clone();
  game.reset();
  assert.deepEqual([copy.history(), game.history()], [["e4", "--"], []]);
  assert.equal(game.formatLine(["e4", "e7e5", { from: "g1", to: "f3" }]), "1. e4 e5 2. Nf3");
  assertRefused(() => game.formatLine(["e4", "e4"]), { message: /^move 2 of the line/ });
});

test("random moves are spread over all the legal ones", () => {
  const game = new Game(ROYAL);
  const random = seeded(1);
  const drawn = new Set(Array.from({ length: 500 }, () => game.randomMove(random)));
  assert.deepEqual(drawn, new Set(game.legalMoves()));
});

test("a list of moves is written as each of them is alone", () => {
  for (const variant of variants()) {
    const game = new Game(variant);
    for (let ply = 0; ply < 100 && !game.isGameOver(); ply++) {
      const moves = game.legalMoves();
      if (ply % 10 === 0)
        for (const notation of ["standard", "uci", "san", "botzone"])
          assert.deepEqual(
            game.moves({ notation }),
            moves.map((move) => game.format(move, notation)),
          );
      game.apply(moves[(ply * 37) % moves.length]);
    }
  }
  assert.deepEqual(new Game("amazons", "Q*q w").moves(), []);
});

/** The letters of a FEN's board, with "" for an empty square. */
function lettersOf(fen) {
  const rows = fen.split(" ")[0].split("/");
  return rows.map((row) =>
    row.match(/\d+|./g).flatMap((item) => (Number(item) ? Array(Number(item)).fill("") : item)),
  );
}

test("the board and a move's details agree with the FEN and the notations", () => {
  const random = seeded(2);
  for (const variant of variants()) {
    const game = new Game(variant);
    const pieceFor = (letter) => {
      if (letter === "*") return { type: "*", color: null };
      const type = game.rules() === "amazons" ? "a" : letter.toLowerCase();
      return { type, color: letter < "a" ? "w" : "b" };
    };
    for (let ply = 0; ply < 150 && !game.isGameOver(); ply++) {
      const board = lettersOf(game.fen()).map((row, index, rows) =>
        row.map((letter, file) => {
          const square = "abcdefghij"[file] + (rows.length - index);
          assert.deepEqual(game.get(square), letter ? pieceFor(letter) : undefined);
          return letter ? { square, ...pieceFor(letter) } : null;
        }),
      );
      assert.deepEqual(game.board(), board);

      const move = game.randomMove(random);
      const texts = ["standard", "san", "uci"].map((notation) => game.format(move, notation));
      const { text, san, uci, ...details } = game.move(texts[ply % 3]);
      const { from, to, arrow, promotion = "" } = details;
      assert.deepEqual([text, san, uci], texts);
      assert.equal(uci, from + to + (arrow ? `,${to}${arrow}` : promotion));
      assert.deepEqual([details.packed, details.isCheck], [move, game.isCheck()]);
      assert.equal("captured" in details, san.includes("x"));
    }
  }
});

test("a returned piece is the caller's own", () => {
  const game = new Game("chess");
  game.get("a1").type = "q";
  game.board()[7][0].color = "b";
  assert.deepEqual(game.get("a1"), { type: "r", color: "w" });
  assert.deepEqual(game.board()[7][0], { square: "a1", type: "r", color: "w" });
});
