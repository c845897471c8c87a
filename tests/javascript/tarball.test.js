// SPDX-License-Identifier: MIT
// The tarball, installed in an empty folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import * as vite8 from "vite";
import * as vite6 from "vite-6";
import * as vite7 from "vite-7";
import { launchChromium } from "../web/chromium.js";
import { ROOT } from "./support.js";

const PLAY_BOTH_GAMES = `
  import { Engine, Game } from "amazons";
  const endings = [];
  for (const variant of ["amazons", "royal-amazon-chess"]) {
    const game = new Game(variant);
    const engine = new Engine();
    while (!game.isGameOver()) {
      if (game.turn() === "b") game.apply(game.legalMoves()[0]);
      else game.apply((await engine.searchAsync(game, { nodes: 5000 })).move);
    }
    endings.push(game.result(), game.ending());
  }
  console.log(endings.join(" "));`;
const ENDINGS = "1-0 no-moves 1-0 checkmate";

const folder = mkdtempSync(join(tmpdir(), "amazons-"));
const write = (name, text) => writeFileSync(join(folder, name), text);
const run = (program, ...args) =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8", timeout: 120_000 }).trim();

let browser;

before(async () => {
  write("package.json", '{ "type": "module" }');
  write("play.js", PLAY_BOTH_GAMES);
  write("index.html", '<!doctype html><script type="module" src="play.js"></script>');
  const tarball = run("npm", "pack", "--silent", join(ROOT, "lib/javascript"));
  run("npm", "install", "--offline", "--no-audit", `./${tarball}`);
  browser = await launchChromium();
});
after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

async function logOf(server) {
  const page = await browser.newPage();
  try {
    const predicate = (message) => message.type() === "log";
    const logged = page.waitForEvent("console", { predicate, timeout: 60_000 });
    const failed = new Promise((_, reject) => page.on("pageerror", reject));
    const loaded = page.goto(server.resolvedUrls.local[0]);
    const [message] = await Promise.all([Promise.race([logged, failed]), loaded]);
    return message.text();
  } finally {
    await page.close();
    await server.close();
  }
}

test("it plays both games in Node, which then exits", () => {
  assert.equal(run("node", "play.js"), ENDINGS);
});

/** Gives Vite a fresh start: it would keep the NODE_ENV and the cache of the run before. */
function prepareVite(settings) {
  delete process.env.NODE_ENV;
  rmSync(join(folder, "node_modules/.vite"), { recursive: true, force: true });
  return {
    root: folder,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
    preview: { port: 0 },
    ...settings,
  };
}

// The settings are those that the manual gives.
for (const [major, vite, settings] of [
  [6, vite6, { build: { target: "es2022" } }],
  [7, vite7, {}],
  [8, vite8, {}],
]) {
  test(`it plays both games in a page built by Vite ${major}`, async () => {
    const config = prepareVite(settings);
    await vite.build(config);
    assert.equal(await logOf(await vite.preview(config)), ENDINGS);
  });

  test(`it plays both games on the development server of Vite ${major}`, async () => {
    const server = await vite.createServer(prepareVite(settings));
    assert.equal(await logOf(await server.listen()), ENDINGS);
  });
}

test("its types accept a right program, and refuse a wrong one", () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    target: "es2022",
    types: [],
  };
  write("tsconfig.json", JSON.stringify({ compilerOptions }));
  write(
    "typed.ts",
    `import { Game, type MoveDetails } from "amazons";
    export const moves: MoveDetails[] = new Game().moves({ verbose: true });
    // @ts-expect-error
    new Game().attackers("e4", "white");`,
  );
  assert.equal(run(join(ROOT, "tools/web/node_modules/.bin/tsc")), "");
});

for (const page of ["README.md", "lib/javascript/README.md", "doc/javascript.md"]) {
  test(`the examples of ${page} print what their comments say`, () => {
    const blocks = [...readFileSync(join(ROOT, page), "utf8").matchAll(/^```js\n(.*?)^```/gms)];
    assert.ok(blocks.length > 0);
    for (const [, code] of blocks) {
      write("example.js", code);
      const printed = run("node", "example.js").split("\n");
      const said = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((found) => found[1]);
      assert.deepEqual(
        printed.filter((line) => said.includes(line)),
        said,
      );
    }
  });
}
