// SPDX-License-Identifier: MIT
// The JavaScript package beside ffish. Usage: from_javascript.js [FFISH]. Prints seconds by name.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { Engine, Game } from "amazons";

const MOST_PLIES = 100;
const SECONDS_A_RUN = 0.4;

async function loadFfish(folder) {
  // Its loader would fetch a path, which Node refuses. Without fetch it reads the file.
  delete globalThis.fetch;
  const ffish = createRequire(import.meta.url)(resolve(folder));
  await new Promise((ready) => {
    ffish.onRuntimeInitialized = ready;
  });
  return ffish;
}

const choose = (moves) => moves[Math.floor(Math.random() * moves.length)];

/** Returns the plies of a random game. */
function playOut(game, list, play) {
  for (let plies = 0; plies < MOST_PLIES; plies++) {
    const moves = list(game);
    if (moves.length === 0) return plies;
    play.call(game, choose(moves));
  }
  return MOST_PLIES;
}

const playOurs = (variant, list) => playOut(new Game(variant), list, Game.prototype.apply);

function playFfish(ffish, variant) {
  const board = new ffish.Board(variant);
  const plies = playOut(board, () => board.legalMoves().split(" ").filter(Boolean), board.push);
  board.delete();
  return plies;
}

function secondsAUnit(work) {
  const start = performance.now();
  let units = 0;
  while (performance.now() - start < 1000 * SECONDS_A_RUN) units += work();
  return (performance.now() - start) / 1000 / units;
}

function report(name, work, player = "the package") {
  console.log(`${player}\t${name}\t${Math.min(...[1, 2, 3].map(() => secondsAUnit(work)))}`);
}

/** The searches of bench.c. Returns their nodes. */
function playOpening() {
  const engine = new Engine({ memory: 2 ** 20 });
  const game = new Game("amazons");
  let nodes = 0;
  for (let ply = 0; ply < 30; ply++) {
    const choice = engine.search(game, { nodes: 50_000 });
    game.apply(choice.move);
    nodes += choice.nodes;
  }
  return nodes;
}

const ffish = process.argv[2] && (await loadFfish(process.argv[2]));
for (const variant of ["chess", "amazons"]) {
  const name = `javascript-${variant}`;
  report(name, () => playOurs(variant, (game) => game.legalMoves()));
  report(`${name}-text`, () => playOurs(variant, (game) => game.moves({ notation: "uci" })));
  if (!ffish) continue;
  assert.equal(new Game(variant).countMoves(), new ffish.Board(variant).numberLegalMoves());
  report(name, () => playFfish(ffish, variant), "ffish");
}
report("javascript-node", playOpening);
