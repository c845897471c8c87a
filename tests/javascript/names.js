// SPDX-License-Identifier: MIT
// The package's public names, as a release's javascript.txt has them. Run as a script, it prints them.
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as amazons from "amazons";
import { ROOT, readLines } from "./support.js";

const BUILT_IN = [Object.prototype, Error.prototype];

function* membersOf(prototype) {
  if (BUILT_IN.includes(prototype)) return;
  yield* Object.getOwnPropertyNames(prototype).filter((name) => name !== "constructor");
  yield* membersOf(Object.getPrototypeOf(prototype));
}

export function publicNames() {
  const RecordNode = new amazons.GameRecord().root.constructor;
  const names = Object.keys(amazons);
  for (const [name, value] of Object.entries({ ...amazons, RecordNode }))
    for (const member of /^[A-Z][a-z]/.test(name) ? membersOf(value.prototype) : [])
      names.push(`${name}.${member}`);
  return names.sort();
}

export function releasedNames() {
  return readdirSync(`${ROOT}/tests/release`, { recursive: true })
    .filter((path) => path.endsWith("javascript.txt"))
    .flatMap((path) => readLines(`tests/release/${path}`));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(publicNames().join("\n"));
