// SPDX-License-Identifier: MIT
// A move as it is made on the board, square by square.
import { effect, signal } from "@preact/signals";
import { AmazonsError, type PieceType, type Square } from "amazons";
import { SIDES } from "../words";
import { attempt, complain, notice } from "./messages";
import { obstacle, playMove } from "./play";
import { game, isAmazons, mode } from "./session";

/** With `to`, it waits for the arrow in Amazons, and for the new piece in chess. */
export const turn = signal<{ from: Square; to?: Square } | null>(null);

export function cancelTurn(): void {
  turn.value = null;
}

effect(() => {
  [game.value, mode.value, obstacle.value];
  cancelTurn();
});

const isMovers = (square: Square) => game.value.get(square)?.color === game.value.turn();

export function canLift(square: Square): boolean {
  return turn.value?.to ? square === turn.value.to : !obstacle.value && isMovers(square);
}

export function lift(square: Square): void {
  if (!turn.value?.to) turn.value = { from: square };
}

/** The square that the King goes to, if he castles with the rook on this one. */
function castlingWith(king: Square, rook: Square): Square | undefined {
  if (game.value.get(rook)?.type !== "r" || rook[1] !== king[1]) return undefined;
  const moves = game.value.moves({ square: king, verbose: true });
  return moves.find(({ isCastling, to }) => isCastling && to < king === rook < king)?.to;
}

function moveTo(from: Square, to: Square): void {
  if (!turn.value?.to) cancelTurn();
  try {
    if (isAmazons.value) {
      // She can always shoot back the way she came, so only the first half can be refused.
      game.value.parse({ from, to, arrow: from });
      turn.value = { from, to };
    } else {
      playMove({ from, to }, false);
    }
  } catch (error) {
    if (error instanceof AmazonsError && error.reason === "promotion-missing")
      turn.value = { from, to };
    else complain(error);
  }
}

function pickUp(square: Square): void {
  if (isMovers(square)) turn.value = { from: square };
  else if (game.value.get(square)?.color) complain(`It is ${SIDES[game.value.turn()]}'s turn.`);
}

function putDown(from: Square, square: Square): void {
  const to = isMovers(square) ? castlingWith(from, square) : square;
  if (to) moveTo(from, to);
  else pickUp(square);
}

/** Takes a click on a square as the next step of the turn. */
export function choose(square: Square): void {
  const { from, to } = turn.value ?? {};
  notice.value = null;
  if (obstacle.value) complain(obstacle.value);
  else if (!from) pickUp(square);
  else if (square === (to ?? from)) cancelTurn();
  else if (to) attempt(() => playMove({ from, to, arrow: square }, false));
  else putDown(from, square);
}

/** Dragging an amazon that has moved moves her again, or puts her back. It never shoots. */
export function drop(square: Square): void {
  const { from, to } = turn.value ?? {};
  notice.value = null;
  if (!from || !to) choose(square);
  else if (square === from) cancelTurn();
  else moveTo(from, square);
}

export function promote(promotion: PieceType): void {
  const { from, to } = turn.value ?? {};
  if (from && to) attempt(() => playMove({ from, to, promotion }, false));
}
