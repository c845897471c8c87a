// SPDX-License-Identifier: MIT
// Runs jobs in workers, which start when they are needed. A page with no special headers shares no
// memory with a worker, and a busy worker reads no message, so a job is stopped by ending its worker.

import { AmazonsError } from "./errors.js";
import { compiled, nodeModule } from "./native.js";
import type { Jobs, Order, Reply } from "./worker.js";

/** A worker of Node's or of a browser's. Node exits only when none has a `ref`. */
interface AnyWorker {
  postMessage(order: Order): void;
  terminate(): void;
  ref?(): void;
  unref?(): void;
}

function startWorker(hear: (reply: Reply) => void): AnyWorker {
  const fail = (value: Error) => hear({ kind: "exception", value });
  const threads = nodeModule("node:worker_threads");
  if (threads) {
    // Flags such as --input-type are for the main script, and would stop this one.
    const script = new URL(import.meta.resolve("./worker.js"));
    return new threads.Worker(script, { execArgv: [] }).on("message", hear).on("error", fail);
  }
  // Bundlers look for just this expression.
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event) => hear(event.data);
  worker.onerror = (event) => fail(new Error(event.message ?? "the worker could not be loaded"));
  return worker;
}

class Thread {
  /** Gets the replies, for as long as a job has this thread. */
  hear?: (reply: Reply) => void;
  readonly worker = startWorker((reply) => this.hear?.(reply));
}

function countCores(): number {
  return nodeModule("node:os")?.availableParallelism() ?? navigator.hardwareConcurrency ?? 1;
}

const MOST_IDLE = 2;
/** So that a few endless analyses on a small machine leave room for another call. */
const LEAST_AT_ONCE = 4;

const idle: Thread[] = [];
const waiting = new Set<() => void>();
let running = 0;

function startWaitingJobs(): void {
  for (const begin of waiting) {
    if (running >= Math.max(LEAST_AT_ONCE, countCores())) return;
    waiting.delete(begin);
    begin();
  }
}

function release(thread: Thread, isReusable: boolean): void {
  running--;
  thread.hear = undefined;
  if (isReusable && idle.length < MOST_IDLE + waiting.size) {
    thread.worker.unref?.();
    idle.push(thread);
  } else {
    thread.worker.terminate();
  }
  startWaitingJobs();
}

export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  signal?: AbortSignal,
  onProgress?: Parameters<Jobs[Name]>[1],
): Promise<ReturnType<Jobs[Name]>> {
  const wantsProgress = Boolean(onProgress);
  const order = { module: compiled, name, input: structuredClone(input), wantsProgress };
  return new Promise((resolve, reject) => {
    let thread: Thread | undefined;

    function finish(settle: (value: never) => void, value: unknown, isReusable = false): void {
      signal?.removeEventListener("abort", abort);
      waiting.delete(begin);
      const used = thread;
      thread = undefined;
      if (used) release(used, isReusable);
      settle(value as never);
    }

    function abort(): void {
      finish(reject, signal?.reason);
    }

    function hear({ kind, value }: Reply): void {
      try {
        if (kind === "progress") onProgress?.(value as never);
        else if (kind === "result") finish(resolve, value, true);
        else if (kind === "error")
          finish(reject, new AmazonsError(value.code, value.message, value), true);
        else finish(reject, value);
      } catch (error) {
        finish(reject, error);
      }
    }

    function begin(): void {
      try {
        thread = idle.pop() ?? new Thread();
        running++;
        thread.hear = hear;
        thread.worker.ref?.();
        thread.worker.postMessage(order);
      } catch (error) {
        finish(reject, error);
      }
    }

    signal?.throwIfAborted();
    signal?.addEventListener("abort", abort);
    waiting.add(begin);
    startWaitingJobs();
  });
}
