// SPDX-License-Identifier: MIT
// The tags that say how a game ended. They belong to the last move of its main line.
import type { GameRecord, RecordNode, Result } from "amazons";
import { argumentOf, setCommands } from "../comments";

const TAGS = ["Result", "WonBy", "Termination", "TerminationDetails"];
/** Holds the tags of a line that is no longer the main one, as in [%ending Result=1-0&WonBy=R]. */
const COMMAND = "ending";

function setEndingTags(record: GameRecord, values: Record<string, string | undefined>): void {
  for (const name of TAGS) record.setTag(name, values[name] ?? null);
}

/** The tag WonBy is SGF's way to give the cause, where "R" is resignation. */
export function setResult(record: GameRecord, result: Result, wonBy?: "R"): void {
  setEndingTags(record, { Result: result, WonBy: wonBy });
}

export function hasSavedResult(node: RecordNode): boolean {
  return argumentOf(node.comment, COMMAND) !== undefined;
}

/** Copies the tags to the main line's last move, unless its position says as much. */
export function saveResult(record: GameRecord): void {
  const tags = Object.entries(record.tags()).filter(([name]) => TAGS.includes(name));
  const onBoard = record.game().result();
  if (tags.some(([name, value]) => name !== "Result" || value !== onBoard))
    setCommands(record.end, [COMMAND], [`[%${COMMAND} ${new URLSearchParams(tags)}]`]);
}

/** For a main line with a new end: sets the tags that were saved there, or the position's result. */
export function updateResult(record: GameRecord): void {
  const saved = Object.fromEntries(new URLSearchParams(argumentOf(record.end.comment, COMMAND)));
  const onBoard = record.game().result();
  try {
    setEndingTags(record, { Result: onBoard, ...saved });
  } catch {
    setResult(record, onBoard); // a file may have anything in that command
  }
  if (hasSavedResult(record.end)) setCommands(record.end, [COMMAND], []);
}
