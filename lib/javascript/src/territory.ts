// SPDX-License-Identifier: MIT
// Distances, territory, regions and symmetry, in Amazons.
import { call, NULL } from "./calls.js";
import type { Game } from "./game.js";
import { AMZ_MAX_SQUARES, AMZ_UNREACHABLE, amz_owner, amz_term } from "./headers.js";
import { type Move, type MoveInput, pack } from "./moves.js";
import { bytes, c, fields, scratch } from "./native.js";
import { type Metric, metricNumber } from "./picture.js";
import { type Color, type Square, squareAt } from "./pieces.js";
import { handleOf, hashText } from "./position.js";

export type Owner = Color | "contested";

/** A part of the board that arrows have cut off. Nobody owns one with no amazon or no room. */
export interface Region {
  owner: Owner | null;
  squares: Square[];
}

/** The terms of Lieberum's evaluation. A positive value favours White. */
export interface Terms {
  queenTerritory: number;
  kingTerritory: number;
  queenPosition: number;
  kingPosition: number;
  openness: number;
  boxedIn: number;
}

const OWNERS: Record<number, Owner> = {
  [amz_owner.white]: "w",
  [amz_owner.black]: "b",
  [amz_owner.contested]: "contested",
};

/** Visits each square of the library's first or second map in the scratch space. */
function visitMap(
  game: Game,
  which: 0 | 1,
  visit: (square: Square, value: number, address: number) => void,
): void {
  const handle = handleOf(game).address();
  const [width, height] = [c.amz_game_width(handle), c.amz_game_height(handle)];
  let address = scratch + which * AMZ_MAX_SQUARES;
  for (let rank = 0; rank < height; rank++) {
    for (let file = 0; file < width; file++, address++)
      visit(squareAt(file, rank), bytes()[address], address);
  }
}

/** One of those maps as an object, without the squares that `read` has nothing for. */
function mapInScratch<T>(
  game: Game,
  which: 0 | 1,
  read: (value: number) => T | undefined,
): Record<Square, T> {
  const map: Record<Square, T> = {};
  visitMap(game, which, (square, byte) => {
    const value = read(byte);
    if (value !== undefined) map[square] = value;
  });
  return map;
}

/** The side that is nearer to each empty square. Those that neither can reach are left out. */
export function territory(game: Game, metric?: Metric): Record<Square, Owner> {
  call(c.amz_game_territory, handleOf(game), metricNumber(metric), scratch);
  return mapInScratch(game, 0, (owner) => OWNERS[owner]);
}

/** Each side's distance to the squares that it can reach. */
export function distances(game: Game, metric?: Metric): Record<Color, Record<Square, number>> {
  call(
    c.amz_game_distances,
    handleOf(game),
    metricNumber(metric),
    scratch,
    scratch + AMZ_MAX_SQUARES,
  );
  const reached = (distance: number) => (distance === AMZ_UNREACHABLE ? undefined : distance);
  return { w: mapInScratch(game, 0, reached), b: mapInScratch(game, 1, reached) };
}

/** How many squares a queen could move to from each square. */
export function mobility(game: Game): Record<Square, number> {
  call(c.amz_game_mobility, handleOf(game), scratch);
  return mapInScratch(game, 0, (count) => count);
}

export function regions(game: Game): Region[] {
  call(c.amz_game_regions, handleOf(game), scratch, scratch + AMZ_MAX_SQUARES);
  const found: Region[] = [];
  visitMap(game, 0, (square, number, address) => {
    if (number === 0) return;
    found[number - 1] ??= {
      owner: OWNERS[bytes()[address + AMZ_MAX_SQUARES]] ?? null,
      squares: [],
    };
    found[number - 1].squares.push(square);
  });
  return found;
}

export function terms(game: Game): Terms {
  call(c.amz_game_terms, handleOf(game), scratch, Object.keys(amz_term).length);
  const term = (name: keyof typeof amz_term) =>
    fields(scratch).getFloat64(8 * amz_term[name], true);
  return {
    queenTerritory: term("queen-territory"),
    kingTerritory: term("king-territory"),
    queenPosition: term("queen-position"),
    kingPosition: term("king-position"),
    openness: term("openness"),
    boxedIn: term("boxed-in"),
  };
}

/** One hash for all the positions that a symmetry makes alike. */
export function canonicalHash(game: Game): string {
  call(c.amz_game_canonical_hash, handleOf(game), scratch, NULL);
  return hashText(fields(scratch).getBigUint64(0, true));
}

/** One move for all those that a symmetry makes alike, to go with `canonicalHash`. */
export function canonicalMove(game: Game, move: MoveInput): Move {
  const handle = handleOf(game);
  return call(c.amz_move_canonical, handle, pack(handle, move));
}

/** A move of this position that a canonical move stands for. */
export function moveFromCanonical(game: Game, canonical: Move): Move {
  const handle = handleOf(game);
  return call(c.amz_move_from_canonical, handle, pack(handle, canonical));
}
