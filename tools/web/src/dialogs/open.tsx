// SPDX-License-Identifier: MIT
import { useSignal } from "@preact/signals";
import { listing, readSource } from "../state/reading";
import { Contents } from "./contents";
import { Dialog } from "./dialog";
import { YourGames } from "./your-games";

function openFile({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
  if (field.files?.[0]) readSource(field.files[0]);
  field.value = ""; // so that the same file can be chosen again
}

export function Open() {
  const source = listing.value?.source;
  const text = useSignal(typeof source === "string" ? source : "");
  return (
    <Dialog title="Open">
      <textarea
        rows={3}
        aria-label="Text of a game"
        placeholder="Paste PGN, SGF, a list of moves, a FEN or a link. You can also drop a file anywhere."
        spellcheck={false}
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
      <div class="row actions">
        <button
          type="button"
          class="primary"
          disabled={!text.value.trim()}
          onClick={() => readSource(text.value)}
        >
          Read the text
        </button>
        <label class="button">
          Choose a file
          <input type="file" class="unseen" onChange={openFile} />
        </label>
      </div>
      <div aria-live="polite">{listing.value && <Contents {...listing.value} />}</div>
      <YourGames />
    </Dialog>
  );
}
