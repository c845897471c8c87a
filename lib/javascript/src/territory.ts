// SPDX-License-Identifier: MIT
// Distances, territory, regions and symmetry, in Amazons.
import { call, NULL } from "./calls.js";
import { type Game, handleOf, hashText } from "./game.js";
import { AMZ_MAX_SQUARES, AMZ_UNREACHABLE, amz_owner, amz_term } from "./headers.js";
import { type Move, type MoveInput, pack } from "./moves.js";
import { bytes, c, fields, scratch } from "./native.js";
import { type Metric, metricNumber } from "./picture.js";
import { type Color, type Square, squareAt } from "./pieces.js";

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

/** Where a call puts the second of two maps. The first is at the start of the scratch space. */
const secondMap = () => scratch + AMZ_MAX_SQUARES;

/** A map of the library's as an object, without the squares that `read` has nothing for. */
function mapAt<T>(game: Game, address: number, read: (value: number) => T | undefined) {
  const handle = handleOf(game).address();
  const [width, height] = [c.amz_game_width(handle), c.amz_game_height(handle)];
  const map: Record<Square, T> = {};
  for (let rank = 0; rank < height; rank++) {
    for (let file = 0; file < width; file++) {
      const value = read(bytes()[address + rank * width + file]);
      if (value !== undefined) map[squareAt(file, rank)] = value;
    }
  }
  return map;
}

/** The side that is nearer to each empty square. Those that neither can reach are left out. */
export function territory(game: Game, metric?: Metric): Record<Square, Owner> {
  call(c.amz_game_territory, handleOf(game), metricNumber(metric), scratch);
  return mapAt(game, scratch, (owner) => OWNERS[owner]);
}

/** Each side's distance to the squares that it can reach. */
export function distances(game: Game, metric?: Metric): Record<Color, Record<Square, number>> {
  call(c.amz_game_distances, handleOf(game), metricNumber(metric), scratch, secondMap());
  const reached = (distance: number) => (distance === AMZ_UNREACHABLE ? undefined : distance);
  return { w: mapAt(game, scratch, reached), b: mapAt(game, secondMap(), reached) };
}

/** How many squares a queen could move to from each square. */
export function mobility(game: Game): Record<Square, number> {
  call(c.amz_game_mobility, handleOf(game), scratch);
  return mapAt(game, scratch, (count) => count);
}

export function regions(game: Game): Region[] {
  call(c.amz_game_regions, handleOf(game), scratch, secondMap());
  const numbers = mapAt(game, scratch, (number) => number || undefined);
  const owners = mapAt(game, secondMap(), (owner) => OWNERS[owner]);
  const found: Region[] = [];
  for (const [square, number] of Object.entries(numbers)) {
    found[number - 1] ??= { owner: owners[square] ?? null, squares: [] };
    found[number - 1].squares.push(square);
  }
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
