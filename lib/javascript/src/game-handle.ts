// SPDX-License-Identifier: MIT
// A game's start and moves are kept in JavaScript, and its C object is only a cache of them. The
// collector frees nothing until the event loop turns, so a search that cloned games without end
// would otherwise run out of memory.
import {
  allocated,
  call,
  callForText,
  callForWords,
  constantText,
  Handle,
  NULL,
  optionalCString,
} from "./calls.js";
import { AMZ_MOVE_PASS } from "./headers.js";
import { c } from "./native.js";

/** All that makes a game, as plain data. */
export interface GameData {
  variant: string;
  start: string | null;
  moves: number[];
}

const MOST_CACHED = 4096;

/** The latest C objects. It holds no handle, which would keep a forgotten one from the collector. */
class Cache {
  readonly #addresses = new Int32Array(MOST_CACHED);
  #count = 0;

  /** Frees the oldest object, and returns the number of the new one. */
  add(address: number): number {
    const slot = this.#count % MOST_CACHED;
    c.amz_game_free(this.#addresses[slot]);
    this.#addresses[slot] = address;
    return this.#count++;
  }

  holds(number: number): boolean {
    return this.#count - number <= MOST_CACHED;
  }
}

// A game that had to be replayed is a lasting one, and a stream of copies does not evict it again.
const newGames = new Cache();
const replayedGames = new Cache();

function newGame(variant: string | null | undefined, fen: string | null | undefined): number {
  const name = optionalCString(variant, "the variant");
  return call(c.amz_game_new, name, optionalCString(fen, "the FEN"));
}

export class GameHandle extends Handle {
  readonly data: GameData;
  #address: number;
  #cache = newGames;
  #number: number;

  constructor(data: GameData, address = NULL) {
    super();
    this.data = data;
    this.#address = address;
    this.#number = newGames.add(address);
  }

  static create(variant?: string | null, fen?: string | null): GameHandle {
    const address = newGame(variant, fen);
    const name = constantText(c.amz_game_variant(address));
    return new GameHandle({ variant: name, start: fen ?? null, moves: [] }, address);
  }

  /** Takes over a game that the library has made. */
  static adopt(address: number): GameHandle {
    const variant = constantText(c.amz_game_variant(allocated(address)));
    const moves = callForWords(c.amz_game_history, address);
    const handle = new GameHandle({ variant, start: null, moves }, address);
    const copy = allocated(c.amz_game_clone(address));
    c.amz_game_reset(copy);
    handle.data.start = callForText(c.amz_game_fen, copy);
    c.amz_game_free(copy);
    return handle;
  }

  address(): number {
    if (this.#address === NULL || !this.#cache.holds(this.#number)) {
      this.#address = this.#replay();
      this.#cache = replayedGames;
      this.#number = replayedGames.add(this.#address);
    }
    return this.#address;
  }

  clone(): GameHandle {
    const { variant, start, moves } = this.data;
    const address = allocated(c.amz_game_clone(this.address()));
    return new GameHandle({ variant, start, moves: moves.slice() }, address);
  }

  apply(move: number): void {
    if (c.amz_game_apply(this.address(), move)) call(c.amz_game_apply, this, move);
    this.data.moves.push(move);
  }

  /** Plays a move or a pass. */
  play(move: number): void {
    if (move === AMZ_MOVE_PASS) {
      call(c.amz_game_pass, this);
      this.data.moves.push(move);
    } else this.apply(move);
  }

  #replay(): number {
    const { variant, start, moves } = this.data;
    const address = newGame(variant, start);
    for (const move of moves) {
      const failed =
        move === AMZ_MOVE_PASS ? c.amz_game_pass(address) : c.amz_game_apply(address, move);
      if (failed) {
        c.amz_game_free(address);
        return allocated(NULL); // the moves were legal, so only memory can fail
      }
    }
    return address;
  }
}
