// SPDX-License-Identifier: MIT
import { computed, useSignal } from "@preact/signals";
import { attempt } from "../state/messages";
import { playMove } from "../state/play";
import { game } from "../state/session";
import { findLink, openLink } from "../stored/link";

const placeholder = computed(() => {
  const moves = game.value.legalMoves();
  const example = moves[Math.floor(moves.length / 2)];
  return example ? `Type a move, as in ${game.value.format(example)}` : "Type a move";
});

export function MoveEntry() {
  const text = useSignal("");
  function submit(event: Event): void {
    event.preventDefault();
    const link = findLink(text.value);
    if (link) openLink(link);
    if (link || attempt(() => playMove(text.value, true))) text.value = "";
  }
  return (
    <form class="row" onSubmit={submit}>
      <input
        aria-label="Type a move"
        placeholder={placeholder.value}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
      <button type="submit">Move</button>
    </form>
  );
}
