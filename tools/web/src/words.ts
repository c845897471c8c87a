// SPDX-License-Identifier: MIT
// What the page calls things.
import type { Claim, Color, Ending, GameRecord, Piece, Result } from "amazons";

const VARIANTS: Record<string, string> = {
  amazons: "Game of the Amazons",
  "amazons-cross": "Amazons, cross start",
  "amazons-8x8": "Amazons 8×8",
  "amazons-6x6": "Amazons 6×6",
  "royal-amazon-chess": "Royal Amazon Chess",
  "royal-amazon-vs-chess": "Royal Amazon against Queen",
  "chess-vs-royal-amazon": "Queen against Royal Amazon",
  chess: "Chess",
};
const PIECES = {
  p: "pawn",
  n: "knight",
  b: "bishop",
  r: "rook",
  q: "queen",
  k: "king",
  a: "amazon",
};
const RESULTS = {
  "1-0": "White wins",
  "0-1": "Black wins",
  "1/2-1/2": "A draw",
  "*": "Unfinished",
};
const ENDINGS: Record<Ending | Claim, string> = {
  "no-moves": "by making the last move",
  checkmate: "by checkmate",
  stalemate: "by stalemate",
  "insufficient-material": "as neither side can mate",
  "seventy-five-moves": "by the 75-move rule",
  "fivefold-repetition": "by fivefold repetition",
  "fifty-moves": "by the 50-move rule",
  "threefold-repetition": "by threefold repetition",
};

export const SIDES: Record<Color, string> = { w: "White", b: "Black" };

export const variantName = (variant: string) => VARIANTS[variant] ?? variant;

export function pieceName(piece: Piece): string {
  return piece.type === "*" ? "arrow" : `${SIDES[piece.color].toLowerCase()} ${PIECES[piece.type]}`;
}

export function resultName(result: Result, ending: Ending | Claim | null = null): string {
  return ending ? `${RESULTS[result]} ${ENDINGS[ending]}` : RESULTS[result];
}

/** A tag that says something. Programs write "?", "????.??.??" or "null" for nothing. */
export function knownTag(record: GameRecord, name: string): string | undefined {
  const value = record
    .tags()
    [name]?.trim()
    .replace(/(\.\?\?)+$/, "");
  return value && !/^([?.-]+|null)$/i.test(value) ? value : undefined;
}

export function playerName(record: GameRecord, color: Color): string {
  return knownTag(record, SIDES[color]) ?? SIDES[color];
}

/** A game in a list. */
export interface Title {
  players: string;
  details: string;
}

export function titleOf(record: GameRecord): Title {
  const game = record.game();
  const result = record.result() === "*" ? game.result() : record.result();
  const details = [
    knownTag(record, "Event"),
    knownTag(record, "Date"),
    variantName(record.variant()),
    counted(Math.ceil(game.playedMoves().length / 2), "move"),
    result === "*" ? "unfinished" : result.replaceAll("1/2", "½"),
  ];
  return {
    players: `${playerName(record, "w")} – ${playerName(record, "b")}`,
    details: details.filter(Boolean).join(" · "),
  };
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function percent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}

/** An error's message, which the library writes with no capital and no full stop. */
export function sentence(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  const begun = /^[a-z]+ /.test(text) ? text[0].toUpperCase() + text.slice(1) : text;
  return begun.endsWith(".") ? begun : `${begun}.`;
}
