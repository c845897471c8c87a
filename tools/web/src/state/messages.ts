// SPDX-License-Identifier: MIT
// What the page is telling or asking the user.
import { signal } from "@preact/signals";
import { AmazonsError } from "amazons";
import { sentence } from "../words";

export const dialog = signal<"new" | "open" | "save" | "rules" | null>(null);
export const notice = signal<{ text: string; isError: boolean } | null>(null);

export function tell(text: string): void {
  notice.value = { text, isError: false };
}

/** For news that comes in its own time, which must not hide an unread error. */
export function mention(text: string): void {
  if (!notice.value?.isError) tell(text);
}

/** Shows a text, or an error's message. */
export function complain(error: unknown): void {
  notice.value = { text: sentence(error), isError: true };
}

/** Does something that the library may refuse, and then says why. Returns whether it was done. */
export function attempt(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    complain(error);
    return false;
  }
}

export const engineFailure = signal<{ cause: string; retry: () => void } | null>(null);

/** Runs a job of the engine, whose worker may fail to load. The page then offers to run it again. */
export async function runJob(job: () => Promise<void>, stop?: AbortSignal): Promise<void> {
  const retry = () => {
    engineFailure.value = null;
    if (!stop?.aborted) runJob(job, stop);
  };
  try {
    await job();
    engineFailure.value = null;
  } catch (error) {
    if (stop?.aborted) return;
    if (error instanceof AmazonsError) complain(error);
    else engineFailure.value = { cause: sentence(error), retry };
  }
}
