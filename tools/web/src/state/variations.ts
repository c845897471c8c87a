// SPDX-License-Identifier: MIT
// Changing which line is the game.
import { computed } from "@preact/signals";
import { edit } from "./history";
import { tell } from "./messages";
import { saveResult } from "./result";
import { editedRecord, goTo, node } from "./session";
import { endMainLineAt, isEnginesLine } from "./tree";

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
