// SPDX-License-Identifier: MIT
// Runs jobs in workers, which start when they are needed. A page with no special headers shares no
// memory with a worker, and a busy worker reads no message, so a job is stopped by ending its worker.

import { AmazonsError } from "./errors.js";
import type { Jobs, Order, Reply } from "./jobs.js";
import { compiled, nodeModule } from "./native.js";

/** A worker of Node's or of a browser's, behind one interface. */
interface Thread {
  /** Sends an order. Until `rest`, the replies go to `hear`. */
  send(order: Order, hear: (reply: Reply) => void): void;
  /** Lets Node exit while the thread waits for another order. */
  rest(): void;
  terminate(): void;
}

const ignore = (_reply: Reply) => {};

function nodeThread(threads: typeof import("node:worker_threads")): Thread {
  let listener = ignore;
  // Flags such as --input-type are for the main script, and would stop this one.
  const worker = new threads.Worker(new URL(import.meta.resolve("./worker.js")), { execArgv: [] });
  worker.on("message", (reply) => listener(reply));
  worker.on("error", (value) => listener({ kind: "exception", value }));
  return {
    send(order, hear) {
      listener = hear;
      worker.ref();
      worker.postMessage(order);
    },
    rest: () => worker.unref(),
    terminate() {
      listener = ignore;
      worker.terminate();
    },
  };
}

function browserThread(): Thread {
  // Bundlers look for just this expression.
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  return {
    send(order, hear) {
      worker.onmessage = (event) => hear(event.data);
      worker.onerror = (event) => {
        const value = new Error(event.message ?? "the worker could not be loaded");
        hear({ kind: "exception", value });
      };
      worker.postMessage(order);
    },
    rest() {},
    terminate() {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    },
  };
}

function startThread(): Thread {
  const threads = nodeModule("node:worker_threads");
  return threads ? nodeThread(threads) : browserThread();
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
  if (isReusable && idle.length < MOST_IDLE + waiting.size) {
    thread.rest();
    idle.push(thread);
  } else {
    thread.terminate();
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
        thread = idle.pop() ?? startThread();
        running++;
        thread.send(order, hear);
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
