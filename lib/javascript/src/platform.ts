// SPDX-License-Identifier: MIT
// What differs between Node and a browser.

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
