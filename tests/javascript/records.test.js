// SPDX-License-Identifier: MIT
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Game, GameRecord, readRecords } from "amazons";
import { assertRefused, gameAfter, ROOT } from "./support.js";

const STRAY_BRACE = '[White "a"]\n\n1. e4 } e5 1-0\n';

function readAll(input, options = {}) {
  const [warnings, errors] = [[], []];
  const onWarning = (warning) => warnings.push(warning);
  const onError = (error) => errors.push(error);
  return { records: [...readRecords(input, { onWarning, onError, ...options })], warnings, errors };
}

const readOne = (input, options) => readRecords(input, options).next().value;

const fileOf = (name) => readFileSync(join(ROOT, name));

test("a record has its variant, start, moves and result", () => {
  const record = readOne(fileOf("examples/royal-sample-game.txt"));
  assert.deepEqual([record.variant(), record.result()], ["royal-amazon-chess", "0-1"]);
  assert.equal(record.root.game().fen(), new Game("royal-amazon-chess").fen());
  assert.equal(record.game().ending(), "checkmate");
});

test("a long file is read whole, and JSON is left to Python", () => {
  const { records, warnings, errors } = readAll("1. d1-d7/g7 g10-g8/g10 *\n\n".repeat(5000));
  assert.deepEqual([records.length, warnings, errors], [5000, [], []]);
  const json = readAll('{"requests": [{"x0": -1}], "responses": []}');
  assert.deepEqual([json.records.length, json.errors.length > 0], [0, true]);
});

test("release 1.0's files open whole", () => {
  for (const name of ["game.pgn", "game.sgf"]) {
    const record = readOne(fileOf(`tests/release/1.0/${name}`));
    const [first, other] = record.root.children;
    assert.deepEqual([record.tags().White, record.result()], ["Zoë [1]", "0-1"]);
    assert.deepEqual([first.comment, first.marks], ["a {good} move", [1, 14]]);
    assert.deepEqual([other.commentBefore, other.game().history()], ["or", ["a4-a5/a4"]]);
  }
});

test("bytes are decoded, and a string is taken as it is", () => {
  const named = (name) =>
    Buffer.concat([Buffer.from('[White "'), Buffer.from(name), Buffer.from('"]\n1. e4 *')]);
  const utf16 = Buffer.from('\ufeff[White "Zoë 😀"]\r\n1. e4 *', "utf16le");
  for (const [input, encoding, name] of [
    [utf16, undefined, "Zoë 😀"],
    [new Uint8Array(utf16).buffer, undefined, "Zoë 😀"],
    [named([0x5a, 0x6f, 0xeb, 0x80]), "Windows-1252", "Zoë€"],
    [named([0xd2, 0xe0, 0xeb, 0xfc]), "CP1251", "Таль"],
    [named([0xd6, 0xd0, 0xce, 0xc4]), "GBK", "中文"],
    [named([0xd6, 0xd0, 0xce, 0xc4]), "CP936", "中文"],
    [named([0xd6, 0xd0, 0xce, 0xc4]), "windows-936", "中文"],
    ["(;GM[18]CA[GBK]PW[中文];W[djddgd])", undefined, "中文"],
  ]) {
    assert.equal(readAll(input, { encoding }).records[0].tags().White, name);
  }
  assertRefused(() => readOne(utf16, { encoding: "runes" }), { message: /runes/ });
});

test("an error names its place, and the games before it are kept", () => {
  const games = readRecords('1. e4 *\n\n[White "b"]\n1. d4 d4 *\n');
  assert.deepEqual(games.next().value.game().history(), ["e4"]);
  assert.throws(() => games.next(), {
    code: "illegal-move",
    gameNumber: 2,
    line: 4,
    column: 7,
    message: /^game 2, line 4, column 7: /,
  });
});

test("onError gets what could be read, and reading goes on", () => {
  const partial = [];
  const onError = (_, record) => partial.push(record.game().history());
  const records = [...readRecords('[White "b"]\n1. d4 d4 *\n\n[White "c"]\n1. c4 *', { onError })];
  assert.deepEqual([partial, records.map((record) => record.tags().White)], [[["d4"]], ["c"]]);
});

test("a warning goes to the console, unless it is heard or strict", (context) => {
  const warn = context.mock.method(console, "warn", () => {});
  readOne(STRAY_BRACE);
  assert.match(warn.mock.calls[0].arguments[0], /game 1, line 3, column 7/);
  assert.equal(readAll(STRAY_BRACE).warnings[0].reason, "repaired");
  assertRefused(() => readOne(STRAY_BRACE, { strict: true }), { line: 3 });
  assert.equal(warn.mock.callCount(), 1);
});

test("a tree is built, annotated and written", () => {
  const record = new GameRecord(gameAfter("chess", "e4 e5"));
  const d4 = record.root.add("d4");
  d4.addLine(["d5", "c4"]).comment = "the gambit";
  d4.marks = [5];
  record.setTag("White", 'A "B"');
  assert.match(record.write(), /\[White "A \\"B\\""\]/);
  assert.match(record.write(), /1\. e4 \(1\. d4 \$5 d5 2\. c4 \{the gambit\}\) 1\.\.\. e5 \*/);

  assert.equal(record.root.find("d2d4"), d4);
  assert.equal(d4.next.parent, d4);
  d4.promote();
  assert.deepEqual(record.game().history(), ["d4", "d5", "c4"]);
  assert.equal(record.root.mainline().at(-1), record.end);
  assertRefused(() => record.write("sgf"), { message: /Amazons/ });
});

test("what a format leaves out goes to the console, unless it is heard", (context) => {
  const warn = context.mock.method(console, "warn", () => {});
  const record = readOne("1. e4 (1. d4) e5 *");
  const heard = [];
  const onWarning = ({ reason, line, message }) => heard.push([reason, line, message]);
  assert.match(record.write("list", { onWarning }), /1\. e4 e5/);
  assert.deepEqual(heard, [["left-out", null, "a list leaves out variations"]]);
  record.write("pgn");
  assert.equal(warn.mock.callCount(), 0);
  record.write("list");
  assert.deepEqual(warn.mock.calls[0].arguments, ["amazons: a list leaves out variations"]);
});

test("clocks, evaluations and arrows survive a file", () => {
  const record = new GameRecord(gameAfter("chess", "e4 e5"));
  const arrows = [{ from: "g1", to: "f3", color: "red" }];
  Object.assign(record.root.next, { comment: "good", clock: 61, evaluation: 0.25, arrows });
  record.end.mate = -3;
  const text = record.write().replaceAll("\n", " ");
  for (const part of ["[%clk 0:01:01]", "[%eval 0.25]", "[%cal Rg1f3]", "[%eval #-3]"]) {
    assert.ok(text.includes(part), part);
  }
  const [first, second] = readOne(text).root.mainline();
  assert.deepEqual(
    [first.clock, first.evaluation, first.mate, first.arrows],
    [61, 0.25, null, arrows],
  );
  assert.deepEqual([second.clock, second.evaluation, second.mate], [null, -Infinity, -3]);
});

test("a removed node is refused, even when its place is taken", () => {
  const record = new GameRecord(gameAfter("chess", "e4 e5"));
  const [e4, e5] = record.root.mainline();
  e4.remove();
  record.root.addLine(["d4", "d5"]);
  for (const node of [e4, e5]) assertRefused(() => node.move, { message: /removed/ });
  assertRefused(() => record.root.remove(), { message: /root/ });
});

test("a long text with wide characters is written whole", () => {
  const record = new GameRecord();
  record.root.comment = "中😀é".repeat(20000);
  assert.equal(readOne(record.write("sgf")).root.comment, record.root.comment);
});
