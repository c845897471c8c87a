// SPDX-License-Identifier: MIT
// What is said of the game: its review, and the comment on the move that is shown.
import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { proseOf, setTyped } from "../comments";
import { edit } from "../state/history";
import { attempt } from "../state/messages";
import { node } from "../state/session";
import { pathTo } from "../state/tree";
import { Review } from "./review";

function fitToText(field: HTMLTextAreaElement): void {
  field.style.height = "auto";
  field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
}

/** Letters typed in a row are undone together, and so are letters erased. All else is a step. */
function undoGroup(typed: string, before: string): string | undefined {
  const growth = typed.length - before.length;
  return Math.abs(growth) === 1 ? `${growth} at ${pathTo(node.value)}` : undefined;
}

function Comment() {
  const field = useRef<HTMLTextAreaElement>(null);
  const lastText = useRef("");
  function fill(): void {
    lastText.current = proseOf(node.value.comment);
    if (!field.current) return;
    field.current.value = lastText.current;
    fitToText(field.current);
  }
  // The record trims a comment, so the field is filled only when the move changes. That happens at
  // once, or a quick key would store the last move's text.
  useLayoutEffect(() => effect(fill), []);
  function save({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    const [typed, before] = [currentTarget.value, lastText.current];
    const change = () => setTyped(node.value, typed, before);
    if (attempt(() => edit(change, undoGroup(typed, before)))) lastText.current = typed;
    fitToText(currentTarget);
  }
  return (
    <textarea ref={field} rows={2} aria-label="Comment" placeholder="Comment" onInput={save} />
  );
}

export function Notes() {
  return (
    <div class="notes">
      <Review />
      <Comment />
    </div>
  );
}
