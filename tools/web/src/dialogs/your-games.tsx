// SPDX-License-Identifier: MIT
// The games that the browser keeps.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Action } from "../controls";
import { deleteEntry, gameKey, openEntry } from "../state/games";
import { attempt, dialog } from "../state/messages";
import {
  type Entry,
  gameIdOf,
  gameList,
  latestFirst,
  putEntry,
  readList,
} from "../stored/game-list";
import { readSnapshot } from "../stored/snapshot";
import { type Title, titleOf, variantName } from "../words";
import { type GameRow, GameRows } from "./game-rows";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const UNREADABLE: Title = { players: "A game that this page cannot read", details: "" };

/** By key, since what a key holds never changes. */
const titles = new Map<string, Title>();

function readTitle({ game, changed }: Entry): Title {
  try {
    const { record, draft } = readSnapshot(game);
    const { players, details } = titleOf(record);
    const setup = draft ? ` · with a set-up of ${variantName(draft.variant)}` : "";
    return { players, details: `${details}${setup} · stored ${TIME.format(changed)}` };
  } catch {
    return UNREADABLE;
  }
}

function open(entry: Entry): void {
  if (!attempt(() => openEntry(entry))) dialog.value = null;
}

function rowOf(entry: Entry, isDeleted: boolean, hasOtherVersion: boolean): GameRow {
  const { key } = entry;
  const title = titles.get(key) ?? readTitle(entry);
  titles.set(key, title);
  const notes = [
    key === gameKey.value && "on the board",
    hasOtherVersion && "changed in several tabs, and each version is kept",
  ];
  return {
    key,
    players: title.players,
    details: [title.details, ...notes].filter(Boolean).join(" · "),
    warning: isDeleted ? "Deleted" : undefined,
    open: isDeleted || title === UNREADABLE ? undefined : () => open(entry),
  };
}

export function YourGames() {
  // A deleted game stays in its row until the dialog closes, so that it can be restored.
  const deleted = useSignal<Entry[]>([]);
  useEffect(() => void readList(), []);

  function toggle(entry: Entry, isDeleted: boolean): void {
    deleted.value = isDeleted
      ? deleted.value.filter((gone) => gone !== entry)
      : [...deleted.value, entry];
    if (isDeleted) putEntry(entry);
    else deleteEntry(entry);
  }

  const ids = gameList.value.map(({ key }) => gameIdOf(key));
  const kept = gameList.value.filter(({ key }) => !deleted.value.some((gone) => gone.key === key));
  const rows = [...kept, ...deleted.value].sort(latestFirst).map((entry) => {
    const [id, isDeleted] = [gameIdOf(entry.key), deleted.value.includes(entry)];
    const action = (
      <Action onPress={() => toggle(entry, isDeleted)}>{isDeleted ? "Restore" : "Delete"}</Action>
    );
    return { ...rowOf(entry, isDeleted, ids.indexOf(id) !== ids.lastIndexOf(id)), action };
  });
  return (
    <div class="fields yours">
      <h3>Your games</h3>
      {rows.length > 0 ? (
        <GameRows label="Stored games" rows={rows} />
      ) : (
        <p>Each game that you play or open is kept here.</p>
      )}
    </div>
  );
}
