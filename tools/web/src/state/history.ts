// SPDX-License-Identifier: MIT
// Edits, with undo and redo. Every edit goes through here, and leaves a snapshot of the game before it.
import { batch, computed, signal } from "@preact/signals";
import type { GameRecord } from "amazons";
import { readSnapshot, restore, type Snapshot, takeSnapshot, workOf } from "../stored/snapshot";
import { tell } from "./messages";
import { bottom, changeRecord, editedRecord, goTo, node } from "./session";
import { endMainLineAt, isEnginesLine, saveResult } from "./tree";

const MOST_STEPS = 500;

export interface History {
  past: Snapshot[];
  future: Snapshot[];
  /** The group of the latest edit. */
  group?: string;
}

export const NO_HISTORY: History = { past: [], future: [] };
export const history = signal(NO_HISTORY);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

/** Edits in a row that name the same group, as typed letters do, are undone together. */
export function undoable(change: () => void, group?: string): void {
  const before = takeSnapshot();
  batch(change);
  if (workOf(takeSnapshot()) === workOf(before)) return;
  const { past, group: lastGroup } = history.value;
  if (group && group === lastGroup) return;
  history.value = { past: [...past, before].slice(-MOST_STEPS), future: [], group };
}

export function edit(change: (record: GameRecord) => void, group?: string): void {
  undoable(() => changeRecord(change), group);
}

function returnTo(snapshot: Snapshot): void {
  restore({ ...readSnapshot(snapshot), bottom: bottom.value });
}

export function undo(): void {
  const { past, future } = history.value;
  const previous = past.at(-1);
  if (!previous) return;
  history.value = { past: past.slice(0, -1), future: [takeSnapshot(), ...future] };
  returnTo(previous);
}

export function redo(): void {
  const { past, future } = history.value;
  const [next, ...later] = future;
  if (!next) return;
  history.value = { past: [...past, takeSnapshot()], future: later };
  returnTo(next);
}

export const isInVariation = computed(() => {
  const { root } = editedRecord();
  return node.value !== root && !root.mainline().includes(node.value);
});

export function makeMainLine(): void {
  edit((changed) => {
    saveResult(changed);
    node.value.promote();
  });
}

/** The variations beside a move of the game stay variations, but for the engine's on that move. */
export function deleteFromHere(): void {
  const deleted = node.value;
  const { parent } = deleted;
  if (!parent) return;
  const isGamesMove = !isInVariation.value;
  edit(() => {
    goTo(parent);
    deleted.remove();
    if (!isGamesMove) return;
    for (const line of parent.children.filter(isEnginesLine)) line.remove();
    goTo(endMainLineAt(parent), false);
  });
  tell("Deleted. Undo brings it back.");
}
