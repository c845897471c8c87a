// SPDX-License-Identifier: MIT
// The engine's review of the main line. The game may be edited while it runs.
import { signal } from "@preact/signals";
import { Engine, type RecordNode, type Review, type ReviewProgress } from "amazons";
import { commandsNamed, setCommands } from "../comments";
import { edit } from "./history";
import { runJob } from "./jobs";
import { mention } from "./messages";
import { findings, node, record } from "./session";
import { isEnginesLine, mainMoves } from "./tree";

const REVIEW_COMMANDS = ["eval", "verdict", "winning", "review"];

export const progress = signal<ReviewProgress | null>(null);

let running: AbortController | undefined;

export function stopReview(): void {
  running?.abort();
  progress.value = null;
}

function copyCommands(from: RecordNode, to: RecordNode): void {
  setCommands(to, REVIEW_COMMANDS, commandsNamed(from.comment, REVIEW_COMMANDS));
}

/** Replaces the lines of an earlier review, among the variations from one position. */
function copyBetterLines(from: RecordNode, to: RecordNode): void {
  for (const old of to.children.slice(1).filter(isEnginesLine)) {
    const isOnBoard = [old, ...old.mainline()].includes(node.value);
    if (!isOnBoard) old.remove();
  }
  for (const first of from.children.slice(1).filter(isEnginesLine)) {
    const line = [first, ...first.mainline()];
    const moves = line.flatMap(({ move }) => move ?? []);
    if (!to.find(moves[0])) copyCommands(line[line.length - 1], to.addLine(moves));
  }
}

/** Follows the reviewed line for as long as the game still has its moves. */
function copyNotes(reviewedRoot: RecordNode, root: RecordNode): void {
  copyCommands(reviewedRoot, root);
  let [from, to] = [reviewedRoot, root];
  for (const reviewed of reviewedRoot.mainline()) {
    const same = reviewed.move && to.find(reviewed.move);
    if (!same) return;
    copyBetterLines(from, to);
    copyCommands(reviewed, same);
    same.marks = reviewed.marks;
    [from, to] = [reviewed, same];
  }
}

function adopt({ record: reviewed, turns, summary }: Review): void {
  edit((changed) => {
    copyNotes(reviewed.root, changed.root);
    const chances = turns.map((turn) => turn.chance);
    findings.value = { moves: mainMoves(reviewed), chances, summary };
  });
  mention("The review is finished.");
}

async function review(signal: AbortSignal): Promise<void> {
  const onProgress = (reached: ReviewProgress) => (progress.value = reached);
  onProgress({ done: 0, total: 1 });
  try {
    adopt(await new Engine().reviewAsync(record.value, { signal, onProgress }));
  } finally {
    if (!signal.aborted) progress.value = null;
  }
}

export function startReview(): void {
  stopReview();
  running = new AbortController();
  const { signal } = running;
  runJob(() => review(signal), signal);
}
