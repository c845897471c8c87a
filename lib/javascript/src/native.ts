// SPDX-License-Identifier: MIT
// The WebAssembly instance: its loading, the C library's functions, its memory, and what it imports.
import { AMZ_MAX_MOVES, type Functions } from "./headers.js";

interface Exports extends Functions {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  progress_callback(): number;
  review_callback(): number;
  write_callback(): number;
}

type Callback = (first: number, second: number) => void;

export const ERROR_SIZE = 256;
export const SCRATCH_SIZE = 4 * AMZ_MAX_MOVES;
const WASI_BAD_DESCRIPTOR = 8;

export let compiled: WebAssembly.Module;
export let c: Exports;
/** Where a call puts its answer, to be read before the next call. */
export let scratch = 0;
export let errorAddress = 0;

let byteView = new Uint8Array();
let wordView = new Uint32Array();
let listener: { callback: Callback; thrown: unknown[] } | undefined;

// When the memory grows, views of it become empty.
export function bytes(): Uint8Array {
  if (byteView.length === 0) byteView = new Uint8Array(c.memory.buffer);
  return byteView;
}

export function words(): Uint32Array {
  if (wordView.length === 0) wordView = new Uint32Array(c.memory.buffer);
  return wordView;
}

export function fields(address: number): DataView {
  return new DataView(c.memory.buffer, address);
}

/** Runs `work`, during which the library's callbacks go to `callback`. An exception must not
 * unwind C, so it ends the call in good order, and is thrown again here. */
export function withCallback<T>(callback: Callback, work: () => T): T {
  const outer = listener;
  const thrown: unknown[] = [];
  listener = { callback, thrown };
  try {
    const result = work();
    if (thrown.length === 0) return result;
  } catch (error) {
    thrown.push(error);
  } finally {
    listener = outer;
  }
  throw thrown[0];
}

function hearCallback(_context: number, first: number, second: number): boolean {
  if (!listener || listener.thrown.length > 0) return false;
  try {
    listener.callback(first, second);
    return true;
  } catch (error) {
    listener.thrown.push(error);
    return false;
  }
}

/** The library needs the system's clock. It gets no files and no environment. */
function systemCalls(module: WebAssembly.Module): WebAssembly.ModuleImports {
  const calls: WebAssembly.ModuleImports = {};
  for (const { name } of WebAssembly.Module.imports(module)) {
    calls[name] = () => WASI_BAD_DESCRIPTOR;
  }
  calls.clock_time_get = (_clock: number, _precision: bigint, time: number) => {
    fields(time).setBigUint64(0, BigInt(Math.round(performance.now() * 1e6)), true);
    return 0;
  };
  calls.environ_sizes_get = (count: number, size: number) => {
    words()[count / 4] = words()[size / 4] = 0;
    return 0;
  };
  return calls;
}

interface NodeModules {
  "node:fs/promises": typeof import("node:fs/promises");
  "node:os": typeof import("node:os");
  "node:worker_threads": typeof import("node:worker_threads");
}

/** One of Node's own modules, or undefined in a browser. An import would trouble bundlers. */
export function nodeModule<Name extends keyof NodeModules>(
  name: Name,
): NodeModules[Name] | undefined {
  return globalThis.process?.getBuiltinModule?.(name) as NodeModules[Name] | undefined;
}

/** Reads the library's file. It is not compiled as a stream, which needs a host to know its type. */
export async function loadModule(): Promise<WebAssembly.Module> {
  const url = new URL("./amazons.wasm", import.meta.url);
  const files = url.protocol === "file:" ? nodeModule("node:fs/promises") : undefined;
  if (files) return WebAssembly.compile(await files.readFile(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded: status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

export async function start(module: WebAssembly.Module): Promise<void> {
  const instance = await WebAssembly.instantiate(module, {
    host: { callback: hearCallback },
    wasi_snapshot_preview1: systemCalls(module),
  });
  compiled = module;
  c = instance.exports as unknown as Exports;
  c._initialize();
  scratch = c.malloc(SCRATCH_SIZE);
  errorAddress = c.malloc(ERROR_SIZE);
  words()[errorAddress / 4] = 0;
}
