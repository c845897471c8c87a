// SPDX-License-Identifier: MIT
// Open: a text or a file, with its games and its faults by line, and the games that the browser keeps.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Action, Button, Dialog, Select, VARIANT_OPTIONS } from "../controls";
import { deleteEntry, gameKey, openEntry } from "../state/games";
import { attempt, dialog } from "../state/messages";
import {
  type Fault,
  type ListedGame,
  type Listing,
  listing,
  openListed,
  readSource,
} from "../state/reading";
import {
  type Entry,
  gameIdOf,
  gameList,
  latestFirst,
  putEntry,
  readList,
} from "../stored/game-list";
import { readSnapshot } from "../stored/snapshot";
import { counted, type Title, titleOf, variantName } from "../words";

const MOST_UNSEARCHED = 10;
const MOST_SHOWN = 200;

interface GameRow extends Title {
  key: string | number;
  /** What a person should know before choosing it. */
  warning?: string;
  /** Absent if it cannot be opened. */
  open?: () => void;
  /** A button beside it. */
  action?: ComponentChildren;
}

/** A list of games to choose among, with a search when it is long. */
function GameRows({ label, rows }: { label: string; rows: GameRow[] }) {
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
            <Button disabled={!open} onClick={open}>
              {warning && <b class="error">{warning}: </b>}
              <bdi>{players}</bdi> <small>{details}</small>
            </Button>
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

const ENCODINGS = Object.entries({
  "Windows-1252": "Western European",
  "Windows-1250": "Central European",
  "Windows-1251": "Cyrillic",
  GBK: "Simplified Chinese",
  Big5: "Traditional Chinese",
  Shift_JIS: "Japanese",
  "EUC-KR": "Korean",
  "UTF-8": "Unicode",
  "UTF-16LE": "Unicode",
}).map(([name, script]) => [name, `${script} (${name})`] as const);

function Faults({ faults }: { faults: Fault[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it
    <ul class="faults" aria-label="Errors and warnings" tabIndex={0}>
      {faults.slice(0, MOST_SHOWN).map(({ kind, line, message }, index) => (
        <li key={index}>
          <b class={kind.toLowerCase()}>{line ? `${kind} on line ${line}` : kind}:</b> {message}
        </li>
      ))}
      {faults.length > MOST_SHOWN && <li>There are {faults.length - MOST_SHOWN} more.</li>}
    </ul>
  );
}

function listedRow(game: ListedGame): GameRow {
  return {
    key: game.number,
    players: `${game.number}. ${game.title.players}`,
    details: game.title.details,
    warning: game.isPartial ? "Up to its error" : undefined,
    open: () => openListed(game),
  };
}

/** The fields stay while the source is read again, and so keep the focus. */
function Contents({ source, variant, encoding, games, faults, isFinished }: Listing) {
  const name = typeof source === "string" ? "The text" : source.name;
  const found = games.length > 0 ? counted(games.length, "game") : "nothing";
  const isInDoubt = variant !== undefined || games.some(({ record }) => record.isVariantGuessed());
  return (
    <div class="fields contents">
      <h3>
        <bdi>{name}</bdi>: {isFinished ? `${found} to open` : "reading…"}
      </h3>
      {isFinished && faults.length > 0 && <Faults faults={faults} />}
      {typeof source !== "string" && (
        <Select
          label="Encoding"
          value={encoding ?? ""}
          options={[["", "As declared, or UTF-8"], ...ENCODINGS]}
          onChange={(chosen) => readSource(source, { variant, encoding: chosen })}
        />
      )}
      {isInDoubt && (
        <Select
          label="Variant"
          value={variant ?? ""}
          options={[["", "As guessed from the moves"], ...VARIANT_OPTIONS]}
          onChange={(chosen) => readSource(source, { variant: chosen, encoding })}
        />
      )}
      {isFinished && games.length > 0 && <GameRows label="Games" rows={games.map(listedRow)} />}
    </div>
  );
}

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

function openStored(entry: Entry): void {
  if (!attempt(() => openEntry(entry))) dialog.value = null;
}

function storedRow(entry: Entry, isDeleted: boolean, hasOtherVersion: boolean): GameRow {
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
    open: isDeleted || title === UNREADABLE ? undefined : () => openStored(entry),
  };
}

function YourGames() {
  // A deleted game stays in its row until the dialog closes, so that it can be restored.
  const deleted = useSignal<Entry[]>([]);
  useEffect(() => void readList(), []);

  function toggle(entry: Entry, isDeleted: boolean): void {
    deleted.value = isDeleted
      ? deleted.value.filter((gone) => gone !== entry)
      : [...deleted.value, entry];
    if (isDeleted) putEntry(entry.key, entry);
    else deleteEntry(entry);
  }

  const ids = gameList.value.map(({ key }) => gameIdOf(key));
  const kept = gameList.value.filter(({ key }) => !deleted.value.some((gone) => gone.key === key));
  const rows = [...kept, ...deleted.value].sort(latestFirst).map((entry) => {
    const [id, isDeleted] = [gameIdOf(entry.key), deleted.value.includes(entry)];
    const action = (
      <Action onPress={() => toggle(entry, isDeleted)}>{isDeleted ? "Restore" : "Delete"}</Action>
    );
    return { ...storedRow(entry, isDeleted, ids.indexOf(id) !== ids.lastIndexOf(id)), action };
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
        <Button
          class="primary"
          disabled={!text.value.trim()}
          onClick={() => readSource(text.value)}
        >
          Read the text
        </Button>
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
