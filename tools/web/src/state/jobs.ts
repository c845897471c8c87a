// SPDX-License-Identifier: MIT
// Work for the engine. It runs in a worker, which may fail to load.
import { signal } from "@preact/signals";
import { AmazonsError } from "amazons";
import { sentence } from "../words";
import { complain } from "./messages";

export const engineFailure = signal<{ cause: string; retry: () => void } | null>(null);

/** Runs a job until it ends or is stopped. If it fails, the page offers to run it again. */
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
