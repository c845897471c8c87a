// SPDX-License-Identifier: MIT
// The calls that JavaScript programs make most, for both games, beside chess.js and chessops.
// Usage: everyday.js [--pgn FILE] [--peers NODE_MODULES]. Without a file the games are random.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { Game, GameRecord, readRecords } from "amazons";
import { randomGame } from "../javascript/support.js";

const SAMPLED_GAMES = 30;
const MOST_ROUNDS = 40;
const MILLISECONDS_A_ROW = 150;

const { pgn, peers } = parseArgs({
  options: { pgn: { type: "string" }, peers: { type: "string" } },
}).values;
const peerUrl = (name, file) => pathToFileURL(resolve(peers, name, "dist/esm", file)).href;
const urls = [import.meta.resolve("amazons")];
if (peers) urls.push(peerUrl("chess.js", "chess.js"), peerUrl("chessops", "index.js"));
const [, { Chess: ChessJs } = {}, ops = {}] = await Promise.all(urls.map((url) => import(url)));
const { Chess, fen: { makeFen, parseFen } = {}, san: { makeSan, parseSan } = {} } = ops;
const { parsePgn, startingPosition } = ops.pgn ?? {};

const opsAt = (fen) => Chess.fromSetup(parseFen(fen).unwrap()).unwrap();

function playedOnCopy(position, san) {
  const copy = position.clone();
  copy.play(parseSan(position, san));
  return copy;
}

function playAndUndo(game, text) {
  const details = game.move(text);
  game.undo();
  return details;
}

function* opsGames(text) {
  for (const game of parsePgn(text)) {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) position.play(parseSan(position, san));
    yield position;
  }
}

// Ours, then chess.js's and chessops's. These and the reading of a file make the mean.
const CALLS = {
  "new from FEN": [
    (at) => new Game(at.variant, at.fen),
    (at) => new ChessJs(at.fen),
    (at) => opsAt(at.fen),
  ],
  FEN: [(at) => at.game.fen(), (at) => at.js.fen(), (at) => makeFen(at.ops.toSetup())],
  copy: [(at) => at.game.clone(), null, (at) => at.ops.clone()],
  "list moves": [(at) => at.game.legalMoves(), null, (at) => at.ops.allDests()],
  "all moves as text": [(at) => at.game.moves(), (at) => at.js.moves()],
  "parse a move": [(at) => at.game.parse(at.text), null, (at) => parseSan(at.ops, at.text)],
  "format a move": [(at) => at.game.format(at.move), null, (at) => makeSan(at.ops, at.opsMove)],
  "move and undo": [
    (at) => playAndUndo(at.game, at.text),
    (at) => playAndUndo(at.js, at.text),
    (at) => playedOnCopy(at.ops, at.text),
  ],
  "game over": [(at) => at.game.isGameOver(), (at) => at.js.isGameOver(), (at) => at.ops.isEnd()],
  "in check": [(at) => at.game.isCheck(), (at) => at.js.isCheck(), (at) => at.ops.isCheck()],
  board: [(at) => at.game.board(), (at) => at.js.board()],
};
const PIECE_CALLS = [
  (at) => at.game.get(at.from),
  (at) => at.js.get(at.from),
  (at) => at.ops.board.get(ops.parseSquare(at.from)),
];

/** Gives a position to the peers, whose answers must be ours. */
function addPeers(at) {
  const { fen, game, text, from } = at;
  at.js = new ChessJs(fen);
  at.ops = opsAt(fen);
  at.opsMove = parseSan(at.ops, text);
  assert.deepEqual([at.js.fen(), makeFen(at.ops.toSetup())], [fen, fen]);
  assert.deepEqual(at.js.moves().sort(), game.moves().sort());
  assert.deepEqual([at.js.board(), at.js.get(from)], [game.board(), game.get(from)]);
  assert.equal(makeSan(at.ops, at.opsMove), text);
  assert.deepEqual([at.ops.isCheck(), at.ops.isEnd()], [game.isCheck(), game.isGameOver()]);
}

function positionsOf(played, withPeers) {
  const walker = played.clone();
  walker.reset();
  return played.history({ verbose: true }).map(({ packed: move, text, from }) => {
    const [variant, fen] = [walker.variant(), walker.fen()];
    const at = { variant, fen, game: new Game(variant, fen), move, text, from };
    if (withPeers) addPeers(at);
    walker.apply(move);
    return at;
  });
}

/** The best microseconds for an item, of each work. They take turns, to meet the same load. */
function time(works, items, count = items.length) {
  const best = works.map((work) => (work ? Infinity : NaN));
  const spent = works.map(() => 0);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    works.forEach((work, index) => {
      if (!work || (round > 2 && spent[index] > MILLISECONDS_A_ROW)) return;
      const start = performance.now();
      for (const item of items) globalThis.sink = work(item);
      const taken = performance.now() - start;
      spent[index] += taken;
      best[index] = Math.min(best[index], (1000 * taken) / count);
    });
  }
  return best;
}

/** Returns how many times as fast we are as the faster peer. */
function printRow(name, [ours, js = NaN, chessops = NaN]) {
  const ratio = Math.min(js || Infinity, chessops || Infinity) / ours;
  const cell = (figure) => (Number.isFinite(figure) ? figure.toFixed(2) : "").padStart(11);
  console.log(`  ${name.padEnd(28)}${[ours, js, chessops, ratio].map(cell).join("")}`.trimEnd());
  return ratio;
}

function measure(title, text, withPeers) {
  const row = (name, works, ...items) =>
    printRow(name, time(withPeers ? works : works.slice(0, 1), ...items));
  const records = [...readRecords(text)];
  const games = records.slice(0, SAMPLED_GAMES).map((record) => record.game());
  const positions = games.flatMap((game) => positionsOf(game, withPeers));
  if (withPeers) {
    assert.deepEqual(
      Array.from(opsGames(text), (position) => makeFen(position.toSetup())),
      records.map((record) => record.game().fen()),
    );
  }

  const columns = withPeers ? "       ours   chess.js   chessops      ratio" : "";
  console.log(`\n${`JavaScript, ${title}, in µs`.padEnd(30)}${columns}`.trimEnd());
  const readers = [
    () => {
      for (const record of readRecords(text)) record.free();
    },
    null,
    () => {
      for (const position of opsGames(text)) globalThis.sink = position;
    },
  ];
  const ratios = Object.entries(CALLS).map(([name, works]) => row(name, works, positions));
  ratios.push(row("read a game", readers, [text], records.length));
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  if (withPeers)
    console.log(`  ${"geometric mean of these".padEnd(67)}${mean.toFixed(2).padStart(5)}`);
  row("a square's piece", PIECE_CALLS, positions);
}

function randomPgn(variant) {
  const write = (_, seed) => new GameRecord(randomGame(variant, 100, seed + 1)).write();
  return Array.from({ length: SAMPLED_GAMES }, write).join("\n");
}

/** The best microseconds for a new process to import a package and make a game. */
function startUp(url, index) {
  const first = ['new it.Game("chess")', "new it.Chess()", "it.Chess.default()"][index];
  const script = `const start = performance.now(), it = await import(${JSON.stringify(url)});
    ${first}; console.log(1000 * (performance.now() - start))`;
  const once = () => Number(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
  return Math.min(once(), once(), once());
}

measure("chess", pgn ? readFileSync(pgn, "utf8") : randomPgn("chess"), Boolean(peers));
measure("Amazons", randomPgn("amazons"), false);
console.log();
printRow("import, and the first game", urls.map(startUp));
