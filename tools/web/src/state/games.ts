// SPDX-License-Identifier: MIT
// Which game of the stored list is on the board, and putting another there.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Game, GameRecord } from "amazons";
import { addGame, deleteGame, type Entry, replaceEntry } from "../stored/game-list";
import { type GameState, readSnapshot, restore, takeSnapshot, work } from "../stored/snapshot";
import { SIDES } from "../words";
import { type History, history, NO_HISTORY } from "./history";
import { dialog, tell } from "./messages";
import { progress, stopReview } from "./review";
import { bottom, changedDraft, editedRecord, type Opponent, other } from "./session";
import { checkSize } from "./tree";

/** The key of the game in hand. A game with nothing in it yet is not stored, and has none. */
export const gameKey = signal<string | null>(null);

/** By key, so that a game can be left, opened again and still undone. */
const histories = new Map<string, History>();
let storedWork = "";

const isBlank = computed(() => {
  const { root } = editedRecord();
  const start = root.game();
  const isUsualStart = start.fen() === new Game(start.variant()).fen();
  return isUsualStart && !root.next && !root.comment && !changedDraft.value;
});

export function storeChanges(): void {
  effect(() => {
    if (work.value === storedWork) return;
    storedWork = work.value;
    untracked(() => {
      gameKey.value = replaceEntry(gameKey.value, isBlank.value ? null : takeSnapshot());
    });
  });
}

/** Without a key, the game is added to the list. */
export function putOnBoard(state: GameState, key?: string): void {
  checkSize(state.record);
  const wasReviewing = progress.value !== null;
  stopReview();
  if (gameKey.value) histories.set(gameKey.value, history.value);
  batch(() => {
    restore(state);
    storedWork = work.value;
    gameKey.value = key ?? (isBlank.value ? null : addGame(takeSnapshot()));
    history.value = (key && histories.get(key)) || NO_HISTORY;
  });
  if (wasReviewing) tell("The review of the other game was stopped.");
}

export function openGame(state: GameState, key?: string): void {
  putOnBoard(state, key);
  dialog.value = null;
}

export function openEntry({ key, game }: Entry): void {
  if (key === gameKey.value) dialog.value = null;
  else openGame(readSnapshot(game), key);
}

/** The set-up lives on as this game, so the one in hand need not keep it. */
export function openFromSetup(state: GameState): void {
  changedDraft.value = null;
  openGame(state);
}

export function deleteEntry({ key }: Entry): void {
  if (key === gameKey.value) putOnBoard(defaultGame());
  deleteGame(key);
}

export function newGame(start: Game, opponent: Opponent | null): GameState {
  const fresh = new GameRecord(start);
  fresh.setTag("Date", new Date().toLocaleDateString("sv").replaceAll("-", "."));
  if (opponent) fresh.setTag(SIDES[opponent.color], `Engine, level ${opponent.level}`);
  const human = opponent ? other(opponent.color) : "w";
  return { record: fresh, node: fresh.end, mode: "play", opponent, bottom: human };
}

export function defaultGame(): GameState {
  return newGame(new Game(), { color: "b", level: 3 });
}

export function gameToStudy(record: GameRecord): GameState {
  const view = { node: record.root, mode: "study", bottom: bottom.value } as const;
  return { record, ...view, opponent: null, isImported: true };
}
