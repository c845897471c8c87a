// SPDX-License-Identifier: MIT
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Game, GameRecord, readRecords } from "amazons";
import { assertRefused, gameAfter, RECORDS, ROOT, readLines, readTable } from "./support.js";

const STRAY_BRACE = '[White "a"]\n\n1. e4 } e5 1-0\n';
const withRecords = { skip: !existsSync(RECORDS) && "the folder of real records is not here" };

function readAll(input, options = {}) {
  const [warnings, errors] = [[], []];
  const onWarning = (warning) => warnings.push(warning);
  const onError = (error) => errors.push(error);
  return { records: [...readRecords(input, { onWarning, onError, ...options })], warnings, errors };
}

const readOne = (input, options) => readRecords(input, options).next().value;
const firstFields = (game, count) => game.fen().split(" ").slice(0, count).join(" ");

function matches(record, { variant, fen, moves, result, tags = {} }) {
  return (
    record.variant() === variant &&
    record.result() === result &&
    firstFields(record.root.game(), 2) === firstFields(new Game(variant, fen), 2) &&
    String(record.game().playedMoves()) === String(gameAfter(variant, moves, fen).playedMoves()) &&
    Object.entries(tags).every(([name, value]) => record.tags()[name] === value)
  );
}

for (const line of readLines("tests/data/reading/expected.jsonl")) {
  const { file, outcome, encoding, games = [], line: place } = JSON.parse(line);
  test(`${file} is read rightly, or the caller is told`, () => {
    const { records, warnings, errors } = readAll(
      readFileSync(join(ROOT, "tests/data/reading", file)),
      { encoding },
    );
    if (/\.jsonl?$/.test(file)) {
      assert.deepEqual([records.length, errors.length > 0], [0, true], "JSON is for Python");
      return;
    }
    const right =
      records.length === games.length && games.every((game, at) => matches(records[at], game));
    const told = [...errors, ...warnings].some(({ line }) => line === (place ?? line));
    const read = right && errors.length === 0;
    assert.ok({ read, told, either: told || read, both: told && right }[outcome]);
  });
}

test("real games of Amazons reach their final positions", withRecords, () => {
  const files = new Map();
  for (const row of readTable(join(RECORDS, "expected-amazons.tsv"))) {
    if (row.final_fen === "-" || /\.jsonl?$/.test(row.file)) continue;
    if (!files.has(row.file)) {
      const games = [];
      const onError = () => games.push(null);
      const input = readFileSync(join(RECORDS, row.file));
      for (const record of readRecords(input, { onWarning() {}, onError })) games.push(record);
      files.set(row.file, games);
    }
    assert.equal(firstFields(files.get(row.file)[row.game].game(), 2), row.final_fen, row.file);
  }
  assert.ok(files.size > 10);
});

test("real games of chess reach python-chess's final positions", withRecords, () => {
  const rows = readTable(join(RECORDS, "expected-chess.tsv")).filter((row) => row.note === "-");
  for (const { file, sha256_final_fens } of rows) {
    const records = [];
    const onError = (_, partial) => records.push(partial); // one file ends inside a move
    const input = readFileSync(join(RECORDS, file));
    for (const record of readRecords(input, { onWarning() {}, onError })) records.push(record);
    const fens = records.map((record) => firstFields(record.game(), 3)).join("\n");
    assert.equal(createHash("sha256").update(fens).digest("hex"), sha256_final_fens, file);
  }
  assert.ok(rows.length > 10);
});

test("release 1.0's files open whole", () => {
  for (const name of ["game.pgn", "game.sgf"]) {
    const record = readOne(readFileSync(join(ROOT, "tests/release/1.0", name)));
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
