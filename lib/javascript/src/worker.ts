// SPDX-License-Identifier: MIT
// The script of a worker. It gets the compiled library by message, and so has no await at its top
// level, which bundlers refuse in a worker.
import { AmazonsError } from "./errors.js";
import { jobs, type Order, type Reply } from "./jobs.js";
import { compiled, nodeModule, start } from "./native.js";

const port = (nodeModule("node:worker_threads")?.parentPort ??
  globalThis) as unknown as MessagePort;
const send = (reply: Reply) => port.postMessage(reply);

async function carryOut({ module, name, input, wantsProgress }: Order): Promise<void> {
  const report = (value: unknown) => send({ kind: "progress", value });
  try {
    if (!compiled) await start(module);
    send({ kind: "result", value: jobs[name](input as never, wantsProgress ? report : undefined) });
  } catch (error) {
    if (error instanceof AmazonsError)
      send({ kind: "error", value: { ...error, message: error.message } });
    else send({ kind: "exception", value: error });
  }
}

port.addEventListener("message", (event) => carryOut(event.data));
