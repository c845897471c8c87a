// SPDX-License-Identifier: MIT
// Setting up a position. It is kept with the game in hand until it becomes a game itself.
import { computed, signal } from "@preact/signals";
import { Game, type Piece, type Square } from "amazons";
import { pieceOn, placeOf } from "../board/geometry";
import { sentence } from "../words";
import { undoable } from "./history";
import { notice, tell } from "./messages";
import { changedDraft, type Draft, game, mode } from "./session";

export function draftOf(game: Game): Draft {
  const [, , castling, ...rest] = game.fen().split(" ");
  const rows = game
    .board()
    .map((row) => row.map((piece) => piece && ({ type: piece.type, color: piece.color } as Piece)));
  return {
    variant: game.variant(),
    rows,
    turn: game.turn(),
    castling: castling.replace("-", ""),
    rest: rest.join(" "),
  };
}

export function gameOf({ variant, rows, turn, castling, rest = "- 0 1" }: Draft): Game {
  const game = new Game(variant);
  game.setBoard(rows, turn);
  const [board, side] = game.fen().split(" ");
  game.load(`${board} ${side} ${castling || "-"} ${rest}`);
  return game;
}

export const draft = computed(() => changedDraft.value ?? draftOf(game.value));
export const shownVariant = computed(() =>
  mode.value === "setup" ? draft.value.variant : game.value.variant(),
);
/** What a click puts on a square. Null is the eraser. */
export const brush = signal<Piece | null>({ type: "a", color: "w" });

/** The draft as a game, or what is wrong with it. */
export const drafted = computed((): Game | string => {
  try {
    return gameOf(draft.value);
  } catch (error) {
    return sentence(error);
  }
});

/** Null goes back to the game's position. */
export function setDraft(next: Draft | null): void {
  notice.value = null;
  undoable(() => (changedDraft.value = next));
}

export function change(changes: Partial<Draft>): void {
  setDraft({ ...draft.value, rest: undefined, ...changes });
}

/** Pieces that have been arranged stay, if the new variant has the same kind of board. */
export function changeVariant(variant: string): void {
  const [oldStart, newStart] = [new Game(draft.value.variant), new Game(variant)];
  if (JSON.stringify(draft.value.rows) === JSON.stringify(draftOf(oldStart).rows)) {
    setDraft(draftOf(newStart));
  } else if (oldStart.rules() === newStart.rules()) {
    change({ variant });
    tell("The pieces stay. Start gives this variant's own.");
  } else {
    setDraft(draftOf(newStart));
    tell("This game has other pieces. Undo brings your position back.");
  }
}

export function pieceAt(square: Square): Piece | null {
  return pieceOn(draft.value.rows, square);
}

function put(pieces: Record<Square, Piece | null>): void {
  const rows = draft.value.rows.map((row) => row.slice());
  for (const [square, piece] of Object.entries(pieces)) {
    const { row, file } = placeOf(square, rows.length);
    rows[row][file] = piece;
  }
  change({ rows });
}

export function isSamePiece(one: Piece | null, another: Piece | null): boolean {
  return one?.type === another?.type && one?.color === another?.color;
}

export function paint(square: Square): void {
  put({ [square]: isSamePiece(pieceAt(square), brush.value) ? null : brush.value });
}

/** A piece that is dropped off the board is removed. */
export function carry(from: Square, to: Square | null): void {
  put(to ? { [from]: null, [to]: pieceAt(from) } : { [from]: null });
}

/** Keeps the corner at a1. */
export function resize(width: number, height: number): void {
  const { rows } = draft.value;
  const rowAt = (row: number) =>
    Array.from({ length: width }, (_, file) => rows[row + rows.length - height]?.[file] ?? null);
  change({ rows: Array.from({ length: height }, (_, row) => rowAt(row)) });
}

export function clear(): void {
  change({ rows: draft.value.rows.map((row) => row.map(() => null)) });
}
