// SPDX-License-Identifier: MIT
// A comment holds prose, and commands such as [%eval 0.3] that are for programs.
import type { RecordNode } from "amazons";

const COMMAND = /\[%[^[\]]*\]/g;

const commandsIn = (comment: string): string[] => comment.match(COMMAND) ?? [];
const nameOf = (command: string) => command.slice(2, -1).split(/\s/)[0];

export function proseOf(comment: string): string {
  return comment.replace(COMMAND, "").trim();
}

export function commandsNamed(comment: string, names: string[]): string[] {
  return commandsIn(comment).filter((command) => names.includes(nameOf(command)));
}

/** What follows the name in the first such command. */
export function argumentOf(comment: string, name: string): string | undefined {
  return commandsNamed(comment, [name])[0]?.slice(`[%${name}`.length, -1).trim();
}

/** Replaces the commands that have these names. */
export function setCommands(node: RecordNode, names: string[], commands: string[]): void {
  const rest = commandsNamed(node.comment, names).reduce(
    (comment, command) => comment.replace(` ${command}`, "").replace(command, ""),
    node.comment,
  );
  node.comment = [rest.trim(), ...commands].join(" ").trim();
}

/** The prose, and what a review has proved. */
export function shownOf(comment: string): string {
  return `${proseOf(comment)} ${argumentOf(comment, "verdict") ?? ""}`.trim();
}

/** Sets a comment from its field. The commands stay, but for those that are or were typed there. */
export function setTyped(node: RecordNode, typed: string, typedBefore: string): void {
  const typedNames = [typed, typedBefore].flatMap(commandsIn).map(nameOf);
  const hidden = commandsIn(node.comment).filter(
    (command) => !typedNames.includes(nameOf(command)),
  );
  node.comment = [typed.trim(), ...hidden].join(" ").trim();
}
