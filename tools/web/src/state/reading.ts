// SPDX-License-Identifier: MIT
// Reading a file or a pasted text into a list of games and faults.
import { signal } from "@preact/signals";
import { AmazonsError, type Diagnostic, type GameRecord, readRecords } from "amazons";
import { findLink, openLink } from "../stored/link";
import { counted, sentence, type Title, titleOf } from "../words";
import { gameToStudy, openGame } from "./games";
import { dialog } from "./messages";

const MOST_MIB = 16;
const MOST_GAMES = 20_000;
const GAMES_BETWEEN_PAUSES = 200;

export interface ListedGame {
  number: number;
  record: GameRecord;
  title: Title;
  /** Whether an error cut it short. */
  isPartial: boolean;
}

export interface Fault {
  kind: "Error" | "Warning";
  line: number | null;
  message: string;
}

/** What the user has said of a source. An empty text leaves it to the reader. */
interface Choices {
  /** The variant of the games that name none. */
  variant?: string;
  /** The encoding of a file. */
  encoding?: string;
}

export interface Listing extends Choices {
  source: File | string;
  games: ListedGame[];
  faults: Fault[];
  isFinished: boolean;
}

export const listing = signal<Listing | null>(null);

function faultOf(kind: Fault["kind"], { line, message }: Diagnostic): Fault {
  return { kind, line, message: sentence(message) };
}

function failure(error: unknown): Fault {
  if (error instanceof AmazonsError) return faultOf("Error", error);
  return { kind: "Error", line: null, message: sentence(error) };
}

async function contentOf(source: File | string): Promise<string | ArrayBuffer> {
  const isText = typeof source === "string";
  if ((isText ? source.length : source.size) > MOST_MIB * 2 ** 20) {
    throw new Error(`the page reads at most ${MOST_MIB} MiB, so split the file first`);
  }
  return isText ? source : source.arrayBuffer();
}

async function fill(list: Listing): Promise<void> {
  const { source, variant, encoding, games, faults } = list;
  let number = 0;
  const add = (record: GameRecord | null, isPartial: boolean) => {
    if (++number > MOST_GAMES)
      throw new Error(`only the first ${counted(MOST_GAMES, "game")} are read`);
    if (record && (!isPartial || record.root.next))
      games.push({ number, record, title: titleOf(record), isPartial });
  };
  const onWarning = (warning: Diagnostic) => faults.push(faultOf("Warning", warning));
  const onError = (error: AmazonsError, partial: GameRecord | null) => {
    add(partial, true);
    faults.push(failure(error));
  };
  const choices = { variant: variant || undefined, encoding: encoding || undefined };
  for (const record of readRecords(await contentOf(source), { ...choices, onWarning, onError })) {
    add(record, false);
    if (number % GAMES_BETWEEN_PAUSES > 0) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (listing.value !== list) return;
  }
  if (number === 0) throw new Error("there is no game in it");
}

export function openListed({ record }: ListedGame): void {
  try {
    openGame(gameToStudy(record.clone()));
  } catch (error) {
    const list = listing.value;
    if (list) listing.value = { ...list, faults: [failure(error), ...list.faults] };
  }
}

/** A link amid other words, unless a game has it in a tag or a comment, on a line with no fault. */
function looseLink({ source, games, faults }: Listing): string | undefined {
  if (typeof source !== "string") return undefined;
  const link = findLink(source);
  if (!link) return undefined;
  const line = source.slice(0, source.indexOf(link)).split("\n").length;
  const holdsLink = ({ record }: ListedGame) =>
    record.root.next && record.write("pgn", { onWarning() {} }).includes(link);
  const isInGame = games.some(holdsLink) && !faults.some((fault) => fault.line === line);
  return isInGame ? undefined : link;
}

/** A single game with no fault is opened at once, unless the person is trying choices. */
export async function readSource(source: File | string, choices?: Choices): Promise<void> {
  const list: Listing = { source, ...choices, games: [], faults: [], isFinished: false };
  listing.value = list;
  dialog.value = "open";
  await fill(list).catch((error) => list.faults.unshift(failure(error)));
  if (listing.value !== list) return;
  const link = looseLink(list);
  listing.value = link ? null : { ...list, isFinished: true };
  const isPlain = !choices && list.games.length === 1 && list.faults.length === 0;
  if (link) await openLink(link);
  else if (isPlain && dialog.value === "open") openListed(list.games[0]);
}
