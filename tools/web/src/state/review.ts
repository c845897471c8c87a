// SPDX-License-Identifier: MIT
// The engine's review of the main line, during which the game may be edited; and what the graph and
// the table show, from its findings or from a file's evaluations.
import { computed, signal } from "@preact/signals";
import {
  type Color,
  Engine,
  type Game,
  type RecordNode,
  type Review,
  type ReviewProgress,
  winChance,
} from "amazons";
import { argumentOf, commandsNamed, setCommands } from "../comments";
import { edit } from "./history";
import { mention, runJob } from "./messages";
import { editedRecord, findings, node, record } from "./session";
import { enter, isEnginesLine, MARKS, mainMoves } from "./tree";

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

/** The evaluations by which a review says that White has a proved win. */
const WINNING_EVALUATIONS = { amazons: 10, chess: 100 };

export interface ReviewedMove {
  node: RecordNode;
  mover: Color;
  /** White's, after the move. */
  chance: number;
  /** How much of the mover's chance the move lost. */
  loss: number;
  mark?: number;
}

export interface ReviewedLine {
  startChance: number;
  moves: ReviewedMove[];
  /** What was proved, in words. */
  verdict?: string;
}

function chanceAt({ evaluation, mate }: RecordNode, position: Game): number | null {
  if (evaluation === null) return null;
  if (mate === 0) return position.turn() === "w" ? 0 : 1;
  if (Math.abs(evaluation) >= WINNING_EVALUATIONS[position.rules()]) return evaluation > 0 ? 1 : 0;
  return winChance(position, Math.round(100 * evaluation));
}

/** From the start to the last evaluation. A position with none has the chance before it. */
function evaluatedChances(root: RecordNode): number[] {
  const position = root.game();
  const known = [root, ...root.mainline()].map((node) => {
    if (node !== root) enter(position, node);
    return chanceAt(node, position);
  });
  const [first, second] = known.filter((chance) => chance !== null);
  if (second === undefined) return [];
  let latest = first;
  const length = known.findLastIndex((chance) => chance !== null) + 1;
  return known.slice(0, length).map((chance) => (latest = chance ?? latest));
}

/** Where a move has an annotator's mark, the review's is in the comment. */
function markOf({ comment, marks }: RecordNode): number | undefined {
  const symbol = argumentOf(comment, "review")?.match(/[?!]+/)?.[0];
  return symbol ? MARKS.indexOf(symbol) : marks.find((mark) => MARKS[mark]);
}

/** Moves added at the end take nothing from a review, but another main line does. */
const validFindings = computed(() => {
  const moves = mainMoves(editedRecord());
  return findings.value?.moves.every((move, ply) => move === moves[ply]) ? findings.value : null;
});

export const reviewedLine = computed((): ReviewedLine | null => {
  const { root } = editedRecord();
  const chances = validFindings.value?.chances ?? evaluatedChances(root);
  if (chances.length < 2) return null;
  const movers: Color[] = root.game().turn() === "w" ? ["w", "b"] : ["b", "w"];
  const nodes = root.mainline().slice(0, chances.length - 1);
  const moves = nodes.map((node, ply) => {
    const [mover, chance] = [movers[ply % 2], chances[ply + 1]];
    const loss = Math.max(0, (chances[ply] - chance) * (mover === "w" ? 1 : -1));
    return { node, mover, chance, loss, mark: markOf(node) };
  });
  // The summary's other lines are the players' tallies, which the table has.
  const verdict = validFindings.value?.summary.split("\n").find((line) => !line.includes(":"));
  return { startChance: chances[0], moves, verdict };
});
