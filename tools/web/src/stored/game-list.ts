// SPDX-License-Identifier: MIT
// Every game, in IndexedDB. A key is "game/revision", and a change stores a new revision and deletes
// the one that it was made from, in one transaction. So no tab can overwrite another's work: if two
// change the same revision, two new ones remain. Nor does a write wait for a read, which a page that
// is being closed would not live to see.
import { signal } from "@preact/signals";
import { createStore, del, entries, promisifyRequest } from "idb-keyval";
import { isObject, workOf } from "./snapshot";

const VERSION = 2;

export interface Entry {
  key: string;
  /** In milliseconds since 1970. */
  changed: number;
  /** A snapshot, which is checked when it is read. */
  game: unknown;
}

const database = createStore("amazons", "games");
/** What the browser has yet to confirm, by key. Null is a deletion. */
const unwritten = new Map<string, Entry | null>();

/** The latest first, with those that the browser has refused. */
export const gameList = signal<Entry[]>([]);
export const isStorageRefused = signal(false);

export const gameIdOf = (key: string) => key.split("/")[0];
export const latestFirst = (one: Entry, another: Entry) => another.changed - one.changed;
export const hasUnwrittenChanges = () => unwritten.size > 0;

function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

function showList(stored: Entry[]): void {
  const waiting = [...unwritten.values()].filter((entry) => entry !== null);
  gameList.value = [...waiting, ...stored.filter(({ key }) => !unwritten.has(key))].sort(
    latestFirst,
  );
}

/** What a later release has stored is listed, but not opened. */
function entryOf([key, value]: [IDBValidKey, unknown]): Entry {
  const { version, changed, game } = isObject(value) ? value : ({} as Record<string, unknown>);
  return {
    key: String(key),
    changed: Number(changed) || 0,
    game: version === VERSION ? game : null,
  };
}

export async function readList(): Promise<void> {
  try {
    showList((await entries(database)).map(entryOf));
  } catch {
    isStorageRefused.value = true;
  }
}

/** Writes all that is waiting, or none of it. Returns whether it was written. */
export async function flush(): Promise<boolean> {
  const changes = [...unwritten];
  try {
    await database("readwrite", (store) => {
      // The deletions come last, so that none is made if a put throws.
      for (const [key, entry] of changes)
        if (entry) store.put({ version: VERSION, changed: entry.changed, game: entry.game }, key);
      for (const [key, entry] of changes) if (!entry) store.delete(key);
      store.transaction.commit();
      return promisifyRequest(store.transaction);
    });
  } catch {
    isStorageRefused.value = true;
    return false;
  }
  for (const [key, entry] of changes) if (unwritten.get(key) === entry) unwritten.delete(key);
  isStorageRefused.value = false;
  return true;
}

/** Null deletes it. */
export function putEntry(key: string, entry: Entry | null): void {
  unwritten.set(key, entry);
  showList(gameList.value);
  flush();
}

/** Later than all the others, even if they are from the same millisecond. */
function now(): number {
  return Math.max(Date.now(), (gameList.value[0]?.changed ?? 0) + 1);
}

/** Returns the game's key. */
export function addCopy(game: unknown, key = `${randomId()}/${randomId()}`): string {
  putEntry(key, { key, changed: now(), game });
  return key;
}

/** The same, but a game that is in the list already, unchanged, is not listed twice. */
export function addGame(game: unknown): string {
  const work = workOf(game);
  return addCopy(game, gameList.value.find((entry) => workOf(entry.game) === work)?.key);
}

/** Stores a changed game, and returns its new key. Null stands for a game that is not stored. */
export function replaceEntry(oldKey: string | null, game: object | null): string | null {
  if (!game) {
    if (oldKey) putEntry(oldKey, null);
    return null;
  }
  if (!oldKey) return addCopy(game);
  unwritten.set(oldKey, null);
  return addCopy(game, `${gameIdOf(oldKey)}/${randomId()}`);
}

export async function deleteGame(key: string): Promise<void> {
  unwritten.set(key, null);
  showList(gameList.value);
  try {
    await del(key, database); // first by itself, to make room for any writes that wait
    await flush();
  } catch {
    isStorageRefused.value = true;
  }
}
