// SPDX-License-Identifier: MIT
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readRecords } from "amazons";
import { ROOT } from "../javascript/support.js";
import { pageTest } from "./support.js";

const THREE_GAMES =
  '[White "Ann"]\n1. e4 } e5 1-0\n\n[White "Bo"]\n1. d4 d4 *\n\n[White "Cy"]\n[Event "null"]\n1. c4 *\n';

const choose = (page, name, buffer) =>
  page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer });

pageTest(
  "a file's games are listed, with its errors and warnings by line",
  async (visitor, page) => {
    await visitor.press("Open");
    await choose(page, "games.pgn", Buffer.from(`\ufeff${THREE_GAMES}`, "utf16le"));
    await visitor.expectText(
      ".faults li",
      /^Warning on line 2: .*brace.*\nError on line 5: .*d4\.$/,
    );
    await visitor.expectText(
      ".contents .games li",
      /^1\. Ann.*· 1 move · 1-0\nUp to its error: 2\. Bo.*\n3\. Cy – Black Chess · 1 move · unfinished$/,
    );
    await page.getByRole("button", { name: "Cy" }).click();
    await visitor.expectMoves(["c4"]);
    await visitor.press("Open");
    await page.getByRole("button", { name: "Bo –" }).click();
    await visitor.expectMoves(["d4"]);
  },
);

pageTest("a long file is searched, and a guessed variant is corrected", async (visitor, page) => {
  const games = Array.from({ length: 1000 }, (_, index) => `[White "Player ${index}."]\n1. e4 *\n`);
  await visitor.press("Open");
  await choose(page, "games.pgn", Buffer.from(games.join("\n")));
  await page.getByLabel("Search the games").fill("nobody");
  await visitor.expectText(".contents li", /^No game matches/);
  await page.getByLabel("Search the games").fill("player 777");
  await visitor.expectText(".contents li", /^778\. Player 777.*$/);

  await visitor.press("Close");
  await visitor.read("1. e4 e5 *\n\n1. d4 d5 *");
  await page.getByRole("dialog").getByLabel("Variant").selectOption("royal-amazon-chess");
  await page.getByRole("button", { name: /^2\..*Royal/ }).click();
  await visitor.expectSquares("white amazon", ["d1"]);
});

pageTest("a file's encoding is chosen", async (visitor, page) => {
  await visitor.press("Open");
  for (const [encoding, bytes, name] of [
    ["Windows-1252", "\xeb", "ë"],
    ["Windows-1250", "\xa3", "Ł"],
    ["Windows-1251", "\xd2\xe0\xeb\xfc", "Таль"],
    ["GBK", "\xd6\xd0", "中"],
    ["Big5", "\xa4\xa4", "中"],
    ["Shift_JIS", "\x92\x86", "中"],
    ["EUC-KR", "\xb1\xe8", "김"],
  ]) {
    const file = Buffer.from(`[White "${bytes}"]\n1. e4 *\n`, "latin1");
    await choose(page, `${encoding}.pgn`, file);
    await visitor.expectText(".contents h3", new RegExp(encoding));
    await visitor.expectText(".faults:has(+ label)", /encoding/);
    await page.getByLabel("Encoding").selectOption(encoding);
    await visitor.expectText(".contents li", new RegExp(`^1\\. ${name} –`));
    assert.equal(await page.locator(".faults").count(), 0);
  }
});

pageTest("Save says what PGN leaves out", async (visitor, page) => {
  await visitor.open("(;GM[18];W[djddgd]TR[aa])");
  await visitor.press("Save");
  await visitor.expectText("dialog [role=note]", /^PGN leaves out .*TR/);
  await visitor.press("Close");
  await visitor.open("1. e4 (1. d4) *");
  await visitor.press("Save");
  await visitor.expectText("dialog [role=status]", /The link holds/);
  assert.equal(await page.getByRole("note").count(), 0);
});

pageTest("a file is dropped, and a game pasted", async (visitor, page) => {
  const bytes = [...readFileSync(`${ROOT}/tests/data/reading/declared-gbk.sgf`)];
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(content)], "game.sgf"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, bytes);
  await visitor.expectText(".table", /\p{Script=Han}/u);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("1. Ac3 g6"));
  await page.keyboard.press("ControlOrMeta+V");
  await visitor.expectMoves(["Ac3", "g6"]);
});

pageTest("a bad file gives a message, and keeps the game in hand", async (visitor, page) => {
  await visitor.open("1. e4 e5 *");
  await visitor.press("Open");
  for (const [content, message] of [
    [Buffer.alloc(0), /no game/],
    [readFileSync(`${ROOT}/lib/javascript/dist/amazons.wasm`), /Error/],
    [Buffer.alloc(17 * 2 ** 20, " "), /at most 16 MiB/],
    [Buffer.from(`1. e4 ${"(1. d4) ".repeat(10_000)}*`), /at most 10,000 moves/],
  ]) {
    await choose(page, "bad.pgn", content);
    await visitor.expectText(".faults", message);
  }
  await visitor.press("Close");
  await visitor.expectMoves(["e4", "e5"]);
});

pageTest("variations may nest thousands deep", async (visitor) => {
  const moves = ["Nf3", "Nf6", "Ng1", "Ng8"];
  const opened = Array.from(
    { length: 3000 },
    (_, ply) => `${ply % 2 ? "a6" : "a3"} (${moves[ply % 4]} `,
  );
  await visitor.open(`[Variant "chess"]\n${opened.join("")}${")".repeat(3000)} *`);
  await visitor.expectText(".variation", /1500… Ng8\)+$/);
});

pageTest("a game is saved as PGN, SGF and a picture", async (visitor, page) => {
  await visitor.open(readFileSync(`${ROOT}/tests/release/1.0/game.sgf`, "utf8"));
  await visitor.press("Go to the last move");
  for (const [button, format] of [
    ["PGN file", "pgn"],
    ["SGF file", "sgf"],
  ]) {
    const [record] = readRecords(await visitor.download(button), { format, strict: true });
    assert.deepEqual(record.game().history(), ["d1-d7/g7", "g10-g8/g10"]);
    assert.deepEqual([record.tags().White, record.root.children.length], ["Zoë [1]", 2]);
  }
  assert.match(await visitor.download("Picture file"), /^<svg.*the black amazon on g8/s);
  await visitor.open('[White "Zoë/1"]\n[Black "Bo"]\n[Date "2026.01.02"]\n1. e4 *');
  const started = page.waitForEvent("download");
  await visitor.press("Save", "PGN file");
  assert.equal((await started).suggestedFilename(), "Zoë-1-vs-Bo-chess-2026-01-02.pgn");
});

pageTest("names and comments stay text", async (visitor, page) => {
  const markup = "<img id=x src=x onerror=alert(1)></bdi><b id=x>";
  const game = `[White "${markup}"]\n[Event "${markup}"]\n{${markup}} 1. e4 (1. d4 {${markup}}) *\n\n`;
  await visitor.press("Open");
  await choose(page, `${markup}.pgn`, Buffer.from(`${game}[White "b"]\n1. e4 ${markup} *`));
  await visitor.expectText(".games", /<img id=x/);
  assert.equal(await page.locator("#x").count(), 0);
  await page.locator(".contents .games button").first().click();
  const other = await visitor.inNewTab(await visitor.saved("Link"));
  for (const part of [".table", ".comment", ".variation"])
    await other.expectText(part, /<img id=x/);
  await other.press("Open");
  await other.expectText(".yours", /<img id=x/);
  assert.equal(await other.page.locator("#x").count(), 0);
});

pageTest("a text is dropped, and a link is opened as a text", async (visitor, page) => {
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text", "1. e4 c5 *");
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await visitor.expectMoves(["e4", "c5"]);
  const link = await visitor.saved("Link");
  for (const text of [
    link,
    `See my game (${link}).`,
    `<${link}>`,
    `[game](${link})`,
    `e4 wins: ${link}`,
  ]) {
    await visitor.open(`[Site "${link}"]\n1. d4 *`);
    await visitor.expectMoves(["d4"]);
    await visitor.open(text);
    await visitor.expectMoves(["e4", "c5"]);
  }
});
