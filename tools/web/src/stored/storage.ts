// SPDX-License-Identifier: MIT
// Each tab comes back to its own game after a reload, and a new tab opens the one that changed last.

import { effect } from "@preact/signals";
import { showsLines, showsTerritory } from "../state/analysis";
import { defaultGame, gameKey, putOnBoard, storeChanges } from "../state/games";
import { history } from "../state/history";
import { complain, notice } from "../state/messages";
import { sentence } from "../words";
import {
  addGame,
  flush,
  gameIdOf,
  gameList,
  hasUnwrittenChanges,
  isStorageRefused,
  readList,
} from "./game-list";
import { isListOf, isObject, readSnapshot, type Snapshot, takeSnapshot } from "./snapshot";

const TAB_KEY = "amazons-tab";
const SWITCHES_KEY = "amazons-switches";
const UNDO_STEPS_KEPT = 20;
/** Version 1 kept two games and the switches here, in the tab's storage and in the common one. */
const VERSION_1_KEY = "amazons";
const UNREAD_KEY = "amazons-unread";

function parseVersion1(text: string): Record<string, unknown> | null {
  try {
    const data: unknown = JSON.parse(text);
    return isObject(data) && data.version === 1 ? data : null;
  } catch {
    return null;
  }
}

/** Copies the games to the list, and only then removes them. Returns all that was stored. */
async function migrateFrom(storage: Storage): Promise<Record<string, unknown> | null> {
  const text = storage.getItem(VERSION_1_KEY);
  if (text === null) return null;
  const data = parseVersion1(text);
  if (data) {
    for (const game of [data.previous, data.game]) if (game) addGame(game);
    if (!(await flush())) return data;
  } else {
    localStorage.setItem(UNREAD_KEY, text);
    complain(
      `The stored game could not be opened, and is set aside as "${UNREAD_KEY}" in the browser's storage.`,
    );
  }
  // A tab that still runs the old page may have written since.
  if (storage.getItem(VERSION_1_KEY) === text) storage.removeItem(VERSION_1_KEY);
  return data;
}

/** Returns the old switches, if any. The tab's own game comes last, and so is the one to open. */
async function migrate(): Promise<Record<string, unknown> | null> {
  try {
    const common = await migrateFrom(localStorage);
    return (await migrateFrom(sessionStorage)) ?? common;
  } catch {
    return null; // the browser forbids this storage, and whatever is in it stays there
  }
}

// These hold no game that the list lacks, so the page does without them if the browser refuses.
type Area = "localStorage" | "sessionStorage";

function recall(area: Area, key: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(window[area].getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

function remember(area: Area, key: string, value: object): void {
  try {
    window[area].setItem(key, JSON.stringify(value));
  } catch {}
}

/** A blank game is not in the list, so the tab holds it whole. */
function tabState(): object {
  const snapshot = takeSnapshot();
  const { path, bottom, mode } = snapshot;
  const key = gameKey.value;
  return key ? { key, view: { path, bottom, mode } } : { key, blank: snapshot };
}

function keepTabState(): void {
  effect(() => remember("sessionStorage", TAB_KEY, tabState()));
  addEventListener("pagehide", () => {
    const past = history.value.past.slice(-UNDO_STEPS_KEPT);
    if (past.length > 0) remember("sessionStorage", TAB_KEY, { ...tabState(), past });
  });
}

function reopenGame(): void {
  const { key, view, blank, past } = recall("sessionStorage", TAB_KEY);
  const list = gameList.value;
  // Another tab may have stored a later revision.
  const own =
    list.find((entry) => entry.key === key) ??
    list.find((entry) => gameIdOf(entry.key) === gameIdOf(String(key)));
  if (own && isObject(own.game) && isObject(view))
    putOnBoard(readSnapshot({ ...own.game, ...view }), own.key);
  else if (blank) putOnBoard(readSnapshot(blank));
  else if (list[0]) putOnBoard(readSnapshot(list[0].game), list[0].key);
  if (gameKey.value === key && isListOf<Snapshot>(past, isObject))
    history.value = { past, future: [] };
}

function keepSwitches(switches: Record<string, unknown>): void {
  showsLines.value = switches.showsLines !== false;
  showsTerritory.value = switches.showsTerritory === true;
  effect(() =>
    remember("localStorage", SWITCHES_KEY, {
      showsLines: showsLines.value,
      showsTerritory: showsTerritory.value,
    }),
  );
}

export async function keepInStorage(): Promise<void> {
  putOnBoard(defaultGame());
  await readList();
  keepSwitches((await migrate()) ?? recall("localStorage", SWITCHES_KEY));
  const fromMigration = notice.value;
  try {
    reopenGame();
    notice.value = fromMigration;
  } catch (error) {
    complain(`The stored game could not be opened, and is left as it is. ${sentence(error)}`);
  }
  storeChanges();
  keepTabState();
  addEventListener("beforeunload", (event) => {
    if (isStorageRefused.value && hasUnwrittenChanges()) event.preventDefault();
  });
}
