// SPDX-License-Identifier: MIT
// Release 1.1 kept two games and the switches as JSON, in each tab's storage and in the common one.
import { complain } from "../state/messages";
import { addGame, flush } from "./game-list";
import { isObject } from "./snapshot";

const KEY = "amazons";
const UNREAD_KEY = "amazons-unread";

function parse(text: string): Record<string, unknown> | null {
  try {
    const data: unknown = JSON.parse(text);
    return isObject(data) && data.version === 1 ? data : null;
  } catch {
    return null;
  }
}

/** Copies the games to the list, and only then removes them. Returns all that was stored. */
async function migrateFrom(storage: Storage): Promise<Record<string, unknown> | null> {
  const text = storage.getItem(KEY);
  if (text === null) return null;
  const data = parse(text);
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
  if (storage.getItem(KEY) === text) storage.removeItem(KEY);
  return data;
}

/** Returns the old switches, if any. The tab's own game comes last, and so is the one to open. */
export async function migrate(): Promise<Record<string, unknown> | null> {
  try {
    const common = await migrateFrom(localStorage);
    return (await migrateFrom(sessionStorage)) ?? common;
  } catch {
    return null; // the browser forbids this storage, and whatever is in it stays there
  }
}
