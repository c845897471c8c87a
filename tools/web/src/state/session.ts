// SPDX-License-Identifier: MIT
// The game in hand, and the place in it that the board shows.
import { batch, computed, signal } from "@preact/signals";
import {
  type Color,
  Game,
  GameRecord,
  type Move,
  type MoveDetails,
  PASS,
  type RecordNode,
} from "amazons";
import type { Rows } from "../board/geometry";
import { notice } from "./messages";
import { updateResult } from "./tree";

export type Mode = "play" | "study" | "setup";

/** The engine's part in a game. */
export interface Opponent {
  color: Color;
  level: number;
}

/** A position that is being set up. It need not be legal until it is used. */
export interface Draft {
  variant: string;
  rows: Rows;
  turn: Color;
  /** As in a FEN, but empty for none. */
  castling: string;
  /** The fields of a FEN after that, until the pieces change. */
  rest?: string;
}

/** What a review has found beside its notes in the record. */
export interface Findings {
  /** The main line that it holds for. */
  moves: Move[];
  /** White's, at the start and after each move. */
  chances: number[];
  summary: string;
}

export const record = signal(new GameRecord(new Game()));
export const node = signal(record.value.root);
export const mode = signal<Mode>("play");
export const opponent = signal<Opponent | null>(null);
export const bottom = signal<Color>("w");
/** Whether the main line came from a file, a text or a link. */
export const isImported = signal(false);
export const findings = signal<Findings | null>(null);
/** The game's set-up, once it is more than a copy of the position on the board. */
export const changedDraft = signal<Draft | null>(null);
/** Whether the last move should slide into place, as it was not made by hand. */
export const isAnimated = signal(false);

const edits = signal(0);

/** A record changes in place, so what depends on its contents reads it through this. */
export function editedRecord(): GameRecord {
  edits.value;
  return record.value;
}

export const game = computed(() => node.value.game());
export const isAmazons = computed(() => game.value.rules() === "amazons");
export const end = computed(() => editedRecord().end);
export const result = computed(() => editedRecord().result());

export const lastMove = computed((): MoveDetails | null => {
  const { move, parent } = node.value;
  return parent && move && move !== PASS ? parent.game().describe(move) : null;
});

export const other = (color: Color): Color => (color === "w" ? "b" : "w");

export function flip(): void {
  bottom.value = other(bottom.value);
}

export function show(target: RecordNode, animated: boolean): void {
  batch(() => {
    isAnimated.value = animated;
    node.value = target;
  });
}

/** A step by the person, who has then seen any message. */
export function goTo(target: RecordNode, animated = target.parent === node.value): void {
  show(target, animated);
  notice.value = null;
}

export function toStart(): void {
  goTo(record.value.root);
}

export function toPrevious(): void {
  goTo(node.value.parent ?? node.value);
}

export function toNext(): void {
  goTo(node.value.next ?? node.value);
}

export function toEnd(): void {
  goTo(end.value);
}

/** Goes to the move above or below this one, among those tried in the same position. */
export function switchVariation(step: 1 | -1): void {
  const choices = node.value.parent?.children ?? [];
  const choice = choices[choices.indexOf(node.value) + step];
  if (choice) goTo(choice, true);
}

/** A person's changes come here through `edit`, which can undo them. */
export function changeRecord(change: (record: GameRecord) => void): void {
  const changed = record.peek();
  const before = changed.end;
  batch(() => {
    change(changed);
    if (changed.end !== before) updateResult(changed);
    if (!changed.root.next) isImported.value = false;
    edits.value++;
  });
}
