// SPDX-License-Identifier: MIT
import { call, callForText, cString, type Handle, scoped } from "./calls.js";
import {
  AmazonsError,
  badArgument,
  integerIn,
  listOf,
  numberIn,
  onlyKnown,
  valueNamed,
  wrongType,
} from "./errors.js";
import {
  AMZ_MAX_PICTURE_ARROWS,
  AMZ_MAX_PICTURE_SIZE,
  AMZ_SQUARE_NONE,
  amz_layer,
  amz_metric,
} from "./headers.js";
import { c } from "./native.js";
import { type Color, type Square, sideOf, squareNumber } from "./pieces.js";

/** The unit of distance in Amazons: a queen's move or a king's step. */
export type Metric = keyof typeof amz_metric;

/** An arrow in a picture. From a square to itself it is a ring. A move's details fit. */
export interface PictureArrow {
  from: Square;
  to: Square;
  /** For a whole Amazons move, the square that is shot at. */
  arrow?: Square;
  /** "green", "red", "yellow", "blue", "#rrggbb" or "#rrggbbaa". A side's is drawn as green. */
  color?: string;
}

export interface PictureOptions {
  /** The side at the bottom: by default White. */
  bottom?: Color;
  coordinates?: boolean;
  lastMove?: boolean;
  check?: boolean;
  /** Tints, in the colours that arrows take. */
  marks?: Record<Square, string>;
  /** In Amazons, shades the squares that each side is nearer to. */
  territory?: Metric;
  arrows?: Iterable<PictureArrow>;
  /** Texts of up to 12 characters. */
  labels?: Record<Square, string>;
  /** Numbers from -1 (red) to 1 (blue). */
  heat?: Record<Square, number>;
  /** The longer side, in pixels. */
  size?: number;
  /** Plays the whole history. */
  animate?: boolean;
}

const OPTIONS = [
  "bottom",
  "coordinates",
  "lastMove",
  "check",
  "marks",
  "territory",
  "arrows",
  "labels",
  "heat",
  "size",
  "animate",
] as const;
const COLORS = new Map([
  ["green", "#15781bcc"],
  ["red", "#c0201acc"],
  ["yellow", "#f0a000e0"],
  ["blue", "#1050c0cc"],
]);

export function metricNumber(metric: Metric = "queen"): number {
  return valueNamed(amz_metric, metric, "metric");
}

function colorNumber(color: string): number {
  if (typeof color !== "string") throw wrongType("a colour", "a string", color);
  const code = COLORS.get(color) ?? color;
  if (!/^#([0-9a-f]{2}){3,4}$/i.test(code)) {
    throw badArgument(
      `'${color}' is no colour: use ${[...COLORS.keys()].join(", ")}, #rrggbb or #rrggbbaa`,
    );
  }
  return Number.parseInt(code.slice(1).padEnd(8, "f"), 16);
}

export function squareOnBoard(game: Handle, name: Square): number {
  const square = squareNumber(name);
  const [width, height] = [c.amz_game_width(game.address()), c.amz_game_height(game.address())];
  if (c.amz_square_file(square) >= width || c.amz_square_rank(square) >= height) {
    const message = `${name} is not on this board, which is ${width}x${height}`;
    throw new AmazonsError("argument", message, { reason: "off-board" });
  }
  return square;
}

function setView(picture: number, options: PictureOptions): void {
  const { bottom = "w", coordinates = true, lastMove = true, check = true, size } = options;
  c.amz_picture_set_bottom(picture, sideOf(bottom));
  c.amz_picture_set_layers(
    picture,
    (coordinates ? amz_layer.coordinates : 0) |
      (lastMove ? amz_layer["last-move"] : 0) |
      (check ? amz_layer.check : 0),
  );
  if (size !== undefined)
    c.amz_picture_set_size(picture, integerIn(size, 1, AMZ_MAX_PICTURE_SIZE, "size"));
}

function annotateSquares(picture: number, game: Handle, options: PictureOptions): void {
  const { territory, marks = {}, heat = {}, labels = {} } = options;
  if (territory !== undefined)
    call(c.amz_picture_shade_territory, picture, game, metricNumber(territory));
  for (const [name, color] of Object.entries(marks)) {
    c.amz_picture_set_mark(picture, squareOnBoard(game, name), colorNumber(color));
  }
  for (const [name, value] of Object.entries(heat)) {
    const square = squareOnBoard(game, name);
    c.amz_picture_set_heat(picture, square, numberIn(value, -1, 1, `the heat on ${name}`));
  }
  for (const [name, label] of Object.entries(labels)) {
    const square = squareOnBoard(game, name);
    call(c.amz_picture_set_label, picture, square, cString(label, `the label on ${name}`));
  }
}

function addArrows(picture: number, game: Handle, arrows: PictureArrow[]): void {
  if (arrows.length > AMZ_MAX_PICTURE_ARROWS) {
    throw new AmazonsError("limit", `a picture has at most ${AMZ_MAX_PICTURE_ARROWS} arrows`);
  }
  for (const { from, to, arrow, color = "green" } of arrows) {
    const shot = arrow === undefined ? AMZ_SQUARE_NONE : squareOnBoard(game, arrow);
    const paint = colorNumber(color === "w" || color === "b" ? "green" : color);
    const [tail, head] = [squareOnBoard(game, from), squareOnBoard(game, to)];
    if (c.amz_picture_add_arrow(picture, tail, head, shot, paint)) {
      throw badArgument(`the arrow from ${from} shoots at ${to}, where it lands`);
    }
  }
}

export function drawGame(game: Handle, options: PictureOptions): string {
  onlyKnown(options, OPTIONS);
  return scoped((own) => {
    const picture = own(c.amz_picture_new(), c.amz_picture_free);
    setView(picture, options);
    annotateSquares(picture, game, options);
    addArrows(picture, game, listOf(options.arrows ?? [], "the arrows"));
    return callForText(options.animate ? c.amz_game_animated_svg : c.amz_game_svg, game, picture);
  });
}
