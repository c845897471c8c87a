// SPDX-License-Identifier: MIT
// A list of games to choose among, with a search when it is long.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Title } from "../words";

const MOST_UNSEARCHED = 10;
export const MOST_SHOWN = 200;

export interface GameRow extends Title {
  key: string | number;
  /** What a person should know before choosing it. */
  warning?: string;
  /** Absent if it cannot be opened. */
  open?: () => void;
  /** A button beside it. */
  action?: ComponentChildren;
}

export function GameRows({ label, rows }: { label: string; rows: GameRow[] }) {
  const search = useSignal("");
  const wanted = search.value.trim().toLowerCase();
  const found = rows.filter((row) =>
    `${row.players} ${row.details}`.toLowerCase().includes(wanted),
  );
  return (
    <>
      {(rows.length > MOST_UNSEARCHED || search.value) && (
        <input
          type="search"
          aria-label={`Search the ${label.toLowerCase()}`}
          placeholder="Find by name, event or date"
          onInput={(event) => (search.value = event.currentTarget.value)}
        />
      )}
      <ul class="games" aria-label={label}>
        {found.slice(0, MOST_SHOWN).map(({ key, players, details, warning, open, action }) => (
          <li key={key} class="row">
            <button type="button" disabled={!open} onClick={open}>
              {warning && <b class="error">{warning}: </b>}
              <bdi>{players}</bdi> <small>{details}</small>
            </button>
            {action}
          </li>
        ))}
        {found.length === 0 && <li>No game matches the search.</li>}
        {found.length > MOST_SHOWN && (
          <li>There are {found.length - MOST_SHOWN} more: narrow the search.</li>
        )}
      </ul>
    </>
  );
}
