// SPDX-License-Identifier: MIT
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

/** What a person does with the page, and sees on it. */
export class Visitor {
  constructor(page, home, hasTouch = false) {
    this.hasTouch = hasTouch;
    this.page = page;
    this.home = home;
  }

  async visit(url = this.home) {
    await this.page.goto(url);
    await this.square("a1").waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.square("a1").waitFor();
  }

  async inNewTab(url) {
    const visitor = new Visitor(await this.page.context().newPage(), this.home);
    await visitor.visit(url);
    return visitor;
  }

  square(name) {
    return this.page.locator(`[data-square=${name}]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  #hit(target) {
    return this.hasTouch ? target.tap() : target.click();
  }

  async pressByKey(name) {
    await this.button(name).press("Enter");
  }

  async press(...names) {
    for (const name of names) await this.#hit(this.button(name));
  }

  async click(...squares) {
    for (const name of squares) await this.#hit(this.square(name));
  }

  async middleOf(name) {
    const { x, y, width, height } = await this.square(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async #swipe(start, end) {
    const screen = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", start);
    await touch("touchMove", end);
    // A finger that is lifted at speed flings, and the next tap then only stops that.
    await this.page.waitForTimeout(150);
    await touch("touchEnd");
  }

  async drag(from, to) {
    await this.square(from).scrollIntoViewIfNeeded();
    const [start, end] = [await this.middleOf(from), await this.middleOf(to)];
    if (this.hasTouch) return this.#swipe(start, end);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await this.page.mouse.up();
  }

  async type(...moves) {
    const field = this.page.getByLabel("Type a move");
    for (const move of moves) {
      await field.fill(move);
      await field.press("Enter");
    }
    await field.blur();
  }

  /** Level 0 is a second person. */
  async startGame(variant, { level = 0, side, fromHere = false } = {}) {
    await this.press("New game");
    const dialog = this.page.getByRole("dialog");
    if (fromHere) await dialog.getByLabel("From the position").check();
    else await dialog.getByLabel("Variant").selectOption(variant);
    await dialog.getByLabel("Opponent").selectOption(String(level));
    if (side) await dialog.getByLabel("You play").selectOption(side);
    await this.press("Start the game");
  }

  async read(text) {
    await this.press("Open");
    await this.page.getByLabel("Text of a game").fill(text);
    await this.press("Read the text");
  }

  async open(text) {
    await this.read(text);
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
  }

  async comment(text) {
    await this.page.getByLabel("Comment").pressSequentially(text);
    await this.page.getByLabel("Comment").blur();
  }

  /** Opens the latest stored game whose row has these words. */
  async reopen(words) {
    await this.press("Open");
    await this.page.locator(".yours").getByRole("button", { name: words }).first().click();
  }

  async expectStored(pattern) {
    await this.press("Open");
    await this.expectText(".yours li > :first-child", pattern);
    await this.press("Close");
  }

  /** The engine thinks for as long as its script is held back. Returns what releases it. */
  async holdEngine() {
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await this.page.route("**/worker*", (route) => held.then(() => route.continue()));
    return release;
  }

  async expectPgn(pattern) {
    assert.match((await this.saved("PGN")).replaceAll("\n", " "), pattern);
  }

  /** The link, the FEN or the PGN. */
  async saved(label) {
    await this.press("Save");
    const field = this.page.getByRole("textbox", { name: label });
    await this.expect(() => field.inputValue(), /./);
    const text = await field.inputValue();
    await this.press("Close");
    return text;
  }

  async download(button) {
    const started = this.page.waitForEvent("download");
    await this.press("Save", button, "Close");
    return readFile(await (await started).path(), "utf8");
  }

  moves() {
    return this.page.locator(".moves .pair button").allTextContents();
  }

  /** The squares whose label for a screen reader has these words. */
  async squaresWith(words) {
    const cells = this.page.locator(`[data-square][aria-label*="${words}"]`);
    return (await cells.evaluateAll((found) => found.map((cell) => cell.dataset.square))).sort();
  }

  /** Waits until `look` gives a text that matches, or else a value that is equal. */
  async expect(look, expected, seconds = 20) {
    const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
    for (const deadline = Date.now() + 1000 * seconds; ; await this.page.waitForTimeout(25)) {
      try {
        return check(await look(), expected);
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
    }
  }

  expectText(selector, pattern, seconds) {
    const look = async () => (await this.page.locator(selector).allTextContents()).join("\n");
    return this.expect(look, pattern, seconds);
  }

  expectStatus(pattern) {
    return this.expectText(".status [role=status]", pattern);
  }

  expectNotice(pattern, seconds) {
    return this.expectText(".status [role=alert]", pattern, seconds);
  }

  expectMoves(moves) {
    return this.expect(() => this.moves(), moves);
  }

  expectSquares(words, squares) {
    return this.expect(() => this.squaresWith(words), squares.toSorted());
  }
}
