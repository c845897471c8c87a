// SPDX-License-Identifier: MIT
// The game in hand as plain data, which links, storage and undo hold. It is a stored
// format: a field may be added, but any other change needs a new version and a migration.

import { batch, computed } from "@preact/signals";
import {
  type Color,
  type GameRecord,
  MAX_LEVEL,
  type RecordNode,
  readRecords,
  variants,
} from "amazons";
import {
  bottom,
  changedDraft,
  type Draft,
  editedRecord,
  type Findings,
  findings,
  goTo,
  isImported,
  type Mode,
  mode,
  node,
  type Opponent,
  opponent,
  record,
} from "../state/session";
import { nodeAt, pathTo } from "../state/tree";

export interface GameState {
  record: GameRecord;
  node: RecordNode;
  bottom: Color;
  mode: Mode;
  opponent: Opponent | null;
  findings?: Findings | null;
  draft?: Draft | null;
  isImported?: boolean;
}

export interface Snapshot extends Omit<GameState, "record" | "node"> {
  /** SGF for Amazons, and PGN for chess. */
  record: string;
  path: number[];
}

const recordText = computed(() => {
  const written = editedRecord();
  return written.write(written.root.game().rules() === "amazons" ? "sgf" : "pgn");
});

export function takeSnapshot(): Snapshot {
  return {
    record: recordText.value,
    path: pathTo(node.value),
    bottom: bottom.value,
    mode: mode.value,
    opponent: opponent.value,
    findings: findings.value,
    draft: changedDraft.value,
    isImported: isImported.value,
  };
}

/** A snapshot without how it is viewed, as a text to compare. */
export function workOf(snapshot: unknown): string {
  if (!isObject(snapshot)) return "";
  return JSON.stringify([snapshot.record, snapshot.opponent, snapshot.findings, snapshot.draft]);
}

export const work = computed(() => workOf(takeSnapshot()));

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function isListOf<T = number>(
  value: unknown,
  isItem: (item: unknown) => boolean,
): value is T[] {
  return Array.isArray(value) && value.every(isItem);
}

function isIntegerIn(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

function isColor(value: unknown): value is Color {
  return value === "w" || value === "b";
}

function isFindings(value: unknown): value is Findings {
  return (
    isObject(value) &&
    typeof value.summary === "string" &&
    isListOf(value.moves, Number.isInteger) &&
    isListOf(value.chances, (chance) => typeof chance === "number" && chance >= 0 && chance <= 1) &&
    value.chances.length === value.moves.length + 1
  );
}

function isPieceOrNull(value: unknown): boolean {
  if (!isObject(value)) return value === null;
  return (
    value.type === "*" || (isColor(value.color) && [..."pnbrqka"].includes(value.type as string))
  );
}

function isRows(value: unknown): boolean {
  if (!isListOf<unknown[]>(value, (row) => isListOf(row, isPieceOrNull))) return false;
  const width = value[0]?.length;
  return (
    value.length <= 10 && isIntegerIn(width, 1, 10) && value.every((row) => row.length === width)
  );
}

function isDraft(value: unknown): value is Draft {
  return (
    isObject(value) &&
    variants().includes(value.variant as string) &&
    isRows(value.rows) &&
    isColor(value.turn) &&
    typeof value.castling === "string" &&
    typeof (value.rest ?? "") === "string"
  );
}

function isOpponent(value: unknown): value is Opponent {
  return isObject(value) && isColor(value.color) && isIntegerIn(value.level, 1, MAX_LEVEL);
}

/** Trusts nothing in the data. Only the record is needed, and the rest has defaults. */
export function readSnapshot(data: unknown): GameState {
  if (!isObject(data) || typeof data.record !== "string") throw new Error("it holds no game");
  // What a reader might doubt in the text was there before it was written.
  const [read] = readRecords(data.record, { onWarning() {} });
  if (!read) throw new Error("it holds no game");
  return {
    record: read,
    node: nodeAt(read, isListOf(data.path, Number.isInteger) ? data.path : []),
    bottom: data.bottom === "b" ? "b" : "w",
    mode: data.mode === "play" || data.mode === "setup" ? data.mode : "study",
    opponent: isOpponent(data.opponent) ? data.opponent : null,
    findings: isFindings(data.findings) ? data.findings : null,
    draft: isDraft(data.draft) ? data.draft : null,
    // Release 1.1 did not say, and it is the safer guess for a game that was being studied.
    isImported: Boolean(data.isImported ?? data.mode !== "play"),
  };
}

export function restore(state: GameState): void {
  batch(() => {
    record.value = state.record;
    goTo(state.node);
    bottom.value = state.bottom;
    mode.value = state.mode;
    opponent.value = state.opponent;
    findings.value = state.findings ?? null;
    changedDraft.value = state.draft ?? null;
    isImported.value = Boolean(state.isImported && state.record.root.next);
  });
}
