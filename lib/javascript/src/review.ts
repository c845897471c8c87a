// SPDX-License-Identifier: MIT
import { call, callForText, NULL, scoped } from "./calls.js";
import { nameOf } from "./errors.js";
import { amz_judgement } from "./headers.js";
import { type DepthLimits, newLimits } from "./limits.js";
import { c, withCallback } from "./native.js";
import { type GameRecord, recordAt, treeOf } from "./record.js";
import { nullForNaN } from "./record-node.js";
import { type EngineSettings, withEngine } from "./search.js";

export type Judgement = Exclude<keyof typeof amz_judgement, "none">;

export interface ReviewedTurn {
  /** White's chance of winning after the move, from 0 to 1. */
  chance: number;
  /** How much of the mover's chance the move loses, or null if it is not judged. */
  loss: number | null;
  judgement: Judgement | null;
}

export interface Review {
  /** A copy of the record, with evaluations, marks and better lines. */
  record: GameRecord;
  /** The start, and then each move of the main line. */
  turns: ReviewedTurn[];
  /** A line of text for each player, and one for any proved verdict. */
  summary: string;
  /** The graph of the chances, as an SVG document. */
  svg: string;
}

/** The positions that are finished, out of all. */
export interface ReviewProgress {
  done: number;
  total: number;
}

function reviewAt(review: number): Review {
  const record = c.amz_review_record(review);
  const length = c.amz_record_moves(record, c.amz_record_end(record), NULL, 0) + 1;
  const turns = Array.from({ length }, (_, turn) => {
    const judgement = nameOf(amz_judgement, c.amz_review_judgement(review, turn));
    return {
      chance: c.amz_review_chance(review, turn),
      loss: nullForNaN(c.amz_review_loss(review, turn)),
      judgement: judgement === "none" ? null : judgement,
    };
  });
  return {
    record: recordAt(c.amz_record_clone(record)),
    turns,
    summary: callForText(c.amz_review_summary, review),
    svg: callForText(c.amz_review_svg, review),
  };
}

/** @internal */
export function runReview(
  settings: EngineSettings,
  record: GameRecord,
  limits: DepthLimits,
  onProgress?: (progress: ReviewProgress) => void,
): Review {
  return scoped((own) => {
    const given = newLimits(own, limits);
    const copy = own(call(c.amz_record_clone, treeOf(record)), c.amz_record_free);
    const report = (done: number, total: number) => onProgress?.({ done, total });
    return withEngine(settings, (engine) => {
      c.amz_engine_set_progress(engine, NULL, NULL);
      const review = () =>
        call(c.amz_engine_review, engine, copy, given, c.review_callback(), NULL);
      return reviewAt(withCallback(report, () => own(review(), c.amz_review_free)));
    });
  });
}
