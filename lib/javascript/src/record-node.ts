// SPDX-License-Identifier: MIT
import {
  type Arguments,
  call,
  callForBytes,
  callForWords,
  cString,
  Owned,
  textAt,
} from "./calls.js";
import { badArgument, integerIn, listOf, nameOf, numberIn, valueNamed } from "./errors.js";
import { type Game, gameOf } from "./game.js";
import { GameHandle } from "./game-handle.js";
import { AMZ_NODE_NONE, amz_arrow_color, amz_comment } from "./headers.js";
import { MOST_INT } from "./limits.js";
import { type Move, type MoveInput, pack, packLine } from "./moves.js";
import { c, scratch, words } from "./native.js";
import { type Square, squareName, squareNumber } from "./pieces.js";

/** An arrow that an annotator has drawn. From a square to itself it is a ring. */
export interface RecordArrow {
  from: Square;
  to: Square;
  color: keyof typeof amz_arrow_color;
}

/** A record's handle, with one object for each node that has been asked for. @internal */
export class Tree extends Owned {
  readonly nodes = new Map<number, RecordNode>();

  constructor(address: number) {
    super(address, c.amz_record_free);
  }

  node(number: number): RecordNode {
    const node = this.nodes.get(number) ?? new RecordNode(this, number);
    this.nodes.set(number, node);
    return node;
  }

  nodeOrNull(number: number): RecordNode | null {
    return number >>> 0 === AMZ_NODE_NONE ? null : this.node(number);
  }
}

/** A position in a record's tree, with the move that led to it. Compare nodes with `===`. */
export class RecordNode {
  readonly #tree: Tree;
  readonly #numberInTree: number;

  /** @internal */
  constructor(tree: Tree, number: number) {
    if (!(tree instanceof Tree)) throw new TypeError("nodes come from a GameRecord");
    this.#tree = tree;
    this.#numberInTree = number;
  }

  /** A removed node's number may have gone to a new one. */
  get #number(): number {
    if (this.#tree.nodes.get(this.#numberInTree) !== this)
      throw badArgument("this node has been removed");
    return this.#numberInTree;
  }

  get parent(): RecordNode | null {
    return this.#tree.nodeOrNull(call(c.amz_record_parent, this.#tree, this.#number));
  }

  /** The next node of this line. */
  get next(): RecordNode | null {
    return this.#tree.nodeOrNull(call(c.amz_record_child, this.#tree, this.#number));
  }

  /** The next node of this line, and then the first of each variation. */
  get children(): RecordNode[] {
    const children = [];
    for (let child = this.next; child; child = child.#sibling()) children.push(child);
    return children;
  }

  /** The nodes after this one, to the end of its line. */
  mainline(): RecordNode[] {
    const line = [];
    for (let node = this.next; node; node = node.next) line.push(node);
    return line;
  }

  /** The move or pass that led here, or null at the root. */
  get move(): Move | null {
    return call(c.amz_record_move, this.#tree, this.#number) || null;
  }

  /** A new game that has reached this node. */
  game(): Game {
    return gameOf(this.#game());
  }

  /** The comment after the move. It holds the clock, evaluation and arrows, so set it first. */
  get comment(): string {
    return textAt(this.#call(c.amz_record_comment, amz_comment.after));
  }

  set comment(text: string) {
    this.#call(c.amz_record_set_comment, amz_comment.after, cString(text, "a comment"));
  }

  /** The comment that opens a variation. */
  get commentBefore(): string {
    return textAt(this.#call(c.amz_record_comment, amz_comment.before));
  }

  set commentBefore(text: string) {
    this.#call(c.amz_record_set_comment, amz_comment.before, cString(text, "a comment"));
  }

  /** The annotation marks, numbered as in PGN: 1 to 6 are !, ?, !!, ??, !? and ?!. */
  get marks(): readonly number[] {
    return callForBytes(c.amz_record_marks, this.#tree, this.#number);
  }

  set marks(marks: Iterable<number>) {
    const numbers = Uint8Array.from(listOf(marks, "the marks"), (mark) =>
      integerIn(mark, 0, 255, "a mark"),
    );
    this.#call(c.amz_record_set_marks, numbers, numbers.length);
  }

  /** The seconds that the mover had left. */
  get clock(): number | null {
    return nullForNaN(this.#call(c.amz_record_clock));
  }

  set clock(seconds: number | null) {
    const value = seconds === null ? NaN : numberIn(seconds, 0, Infinity, "the clock");
    this.#call(c.amz_record_set_clock, value);
  }

  /** White's evaluation, which in chess counts pawns. It is infinite for a mate. */
  get evaluation(): number | null {
    return nullForNaN(this.#call(c.amz_record_evaluation, scratch));
  }

  set evaluation(evaluation: number | null) {
    const value =
      evaluation === null ? NaN : numberIn(evaluation, -MOST_INT, MOST_INT, "the evaluation");
    this.#call(c.amz_record_set_evaluation, value, 0);
  }

  /** The moves to a mate, negative if Black gives it, where the evaluation is one. */
  get mate(): number | null {
    const evaluation = this.#call(c.amz_record_evaluation, scratch);
    return Math.abs(evaluation) === Infinity
      ? Math.sign(evaluation) * words()[scratch / 4] || 0
      : null;
  }

  set mate(moves: number | null) {
    if (moves === null) {
      if (this.mate !== null) this.evaluation = null;
      return;
    }
    integerIn(moves, -MOST_INT, MOST_INT, "the mate");
    const whiteWins = moves === 0 ? this.game().turn() === "b" : moves > 0;
    this.#call(c.amz_record_set_evaluation, whiteWins ? Infinity : -Infinity, Math.abs(moves));
  }

  get arrows(): readonly RecordArrow[] {
    return callForWords(c.amz_record_arrows, this.#tree, this.#number).map((arrow) => ({
      from: squareName(c.amz_move_from(arrow)),
      to: squareName(c.amz_move_to(arrow)),
      color: nameOf(amz_arrow_color, c.amz_move_arrow(arrow)),
    }));
  }

  set arrows(arrows: Iterable<RecordArrow>) {
    const packed = Uint32Array.from(listOf(arrows, "the arrows"), ({ from, to, color }) =>
      c.amz_move_pack(
        squareNumber(from),
        squareNumber(to),
        valueNamed(amz_arrow_color, color, "colour"),
      ),
    );
    this.#call(c.amz_record_set_arrows, packed, packed.length);
  }

  /** The child that a move leads to, if there is one. */
  find(move: MoveInput): RecordNode | null {
    return this.#tree.nodeOrNull(this.#call(c.amz_record_find, this.#pack(move)));
  }

  /** Adds a move, as the last variation if the line goes on. The result's tag does not change. */
  add(move: MoveInput): RecordNode {
    return this.#tree.node(this.#call(c.amz_record_add, this.#pack(move)));
  }

  /** Follows a line of moves, adds those that are not there yet, and returns its last node. */
  addLine(moves: Iterable<MoveInput>): RecordNode {
    const line = packLine(this.#game(), moves);
    return this.#tree.node(this.#call(c.amz_record_add_line, line, line.length));
  }

  /** Removes this node and all that follow it. */
  remove(): void {
    const gone = [this.#number];
    for (const number of gone) {
      let child = call(c.amz_record_child, this.#tree, number);
      for (; child >>> 0 !== AMZ_NODE_NONE; child = call(c.amz_record_sibling, this.#tree, child))
        gone.push(child);
    }
    if (this.#call(c.amz_record_remove)) throw badArgument("the root cannot be removed");
    for (const number of gone) this.#tree.nodes.delete(number);
  }

  /** Makes the line that leads here the main line. */
  promote(): void {
    this.#call(c.amz_record_promote);
  }

  /** Calls a function that takes a record and a node first. */
  #call<A extends unknown[], R>(
    target: (record: number, node: number, ...values: A) => R,
    ...given: Arguments<A>
  ): R {
    return call(target as (...values: number[]) => R, this.#tree, this.#number, ...(given as []));
  }

  #sibling(): RecordNode | null {
    return this.#tree.nodeOrNull(call(c.amz_record_sibling, this.#tree, this.#number));
  }

  #game(): GameHandle {
    return GameHandle.adopt(this.#call(c.amz_record_game));
  }

  /** A packed move needs no position, which would take a replay. */
  #pack(move: MoveInput): Move {
    return typeof move === "number" && move >>> 0 === move ? move : pack(this.#game(), move);
  }
}

/** @internal */
export function nullForNaN(value: number): number | null {
  return Number.isNaN(value) ? null : value;
}
