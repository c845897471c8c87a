// SPDX-License-Identifier: MIT
// The Game of the Amazons and Royal Amazon Chess, from libamazons. It is ready once imported.
import { textAt } from "./calls.js";
import { c, loadModule, start } from "./native.js";

export * from "./background.js";
export * from "./engine.js";
export { AmazonsError, type Diagnostic, type ErrorCode, type Reason } from "./errors.js";
export { type Claim, type DiagramStyle, type Ending, Game, type Rules, variants } from "./game.js";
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
  type Board,
  type Color,
  type Piece,
  type PieceType,
  pieceSvg,
  type Result,
  type Square,
} from "./pieces.js";
export {
  GameRecord,
  type ReadFormat,
  type ReadOptions,
  type RecordArrow,
  type RecordNode,
  readRecords,
  type WriteFormat,
  type WriteOptions,
} from "./record.js";
export {
  type Choice,
  type Judgement,
  type Review,
  type ReviewedTurn,
  type ReviewProgress,
  winChance,
} from "./search.js";
export * from "./solve.js";
export * from "./territory.js";

await start(await loadModule());

/** The version of the library, as "major.minor.patch". */
export const VERSION: string = textAt(c.amz_version());
