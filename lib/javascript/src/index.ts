// SPDX-License-Identifier: MIT
// The Game of the Amazons and Royal Amazon Chess, from libamazons. It is ready once imported.
import { textAt } from "./calls.js";
import { c, start } from "./native.js";
import { loadModule } from "./platform.js";

export {
  type Abortable,
  fillAsync,
  leadAsync,
  perftAsync,
  solveAsync,
  winningMovesAsync,
} from "./background.js";
export {
  type AnalyzeOptions,
  Engine,
  type EngineOptions,
  MAX_LEVEL,
  type ReviewOptions,
  type SearchOptions,
} from "./engine.js";
export { AmazonsError, type Diagnostic, type ErrorCode, type Reason } from "./errors.js";
export { type Claim, Game, variants } from "./game.js";
export type { DepthLimits, Limits, SearchLimits, SolveLimits } from "./limits.js";
export {
  type Move,
  type MoveDetails,
  type MoveInput,
  type MoveSquares,
  type Notation,
  PASS,
} from "./moves.js";
export type { Metric, PictureArrow, PictureOptions } from "./picture.js";
export {
  type Color,
  type Piece,
  type PieceType,
  pieceSvg,
  type Result,
  type Square,
} from "./pieces.js";
export type { Board, DiagramStyle, Ending, Rules } from "./position.js";
export { type ReadFormat, type ReadOptions, readRecords } from "./reader.js";
export { GameRecord, type WriteFormat, type WriteOptions } from "./record.js";
export type { RecordArrow, RecordNode } from "./record-node.js";
export type { Judgement, Review, ReviewedTurn, ReviewProgress } from "./review.js";
export { type Choice, winChance } from "./search.js";
export {
  type Filling,
  fill,
  type Lead,
  lead,
  type Solution,
  type Stopped,
  solve,
  winningMoves,
} from "./solve.js";
export {
  canonicalHash,
  canonicalMove,
  distances,
  mobility,
  moveFromCanonical,
  type Owner,
  type Region,
  regions,
  type Terms,
  terms,
  territory,
} from "./territory.js";

await start(await loadModule());

/** The version of the library, as "major.minor.patch". */
export const VERSION: string = textAt(c.amz_version());
