// SPDX-License-Identifier: MIT

import { useSignal } from "@preact/signals";
import { type Color, Game, GameRecord, type Piece } from "amazons";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Action, Button, pieceUrl, Select, VARIANT_OPTIONS } from "../controls";
import { gameToStudy, openFromSetup } from "../state/games";
import { attempt, dialog } from "../state/messages";
import { changedDraft, type Draft, flip } from "../state/session";
import {
  brush,
  change,
  changeVariant,
  clear,
  draft,
  drafted,
  draftOf,
  isSamePiece,
  resize,
  setDraft,
} from "../state/setup";
import { pieceName, SIDES } from "../words";

const SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((size) => [size, String(size)] as const);
const TURNS = Object.entries(SIDES) as [Color, string][];
const CASTLINGS = { K: "White O-O", Q: "White O-O-O", k: "Black O-O", q: "Black O-O-O" };

const isAmazons = (variant: string) => new Game(variant).rules() === "amazons";

function piecesOf(variant: string): Piece[] {
  const types = isAmazons(variant) ? "a" : variant === "chess" ? "kqrbnp" : "kaqrbnp";
  const pieces = (["w", "b"] as const).flatMap((color) =>
    [...types].map((type) => ({ type, color }) as Piece),
  );
  return isAmazons(variant) ? [...pieces, { type: "*", color: null }] : pieces;
}

function Palette({ variant }: { variant: string }) {
  const pieces = piecesOf(variant);
  useEffect(() => {
    brush.value = piecesOf(variant)[0];
  }, [variant]);
  return (
    <div class="palette" style={{ "--columns": Math.max(6, pieces.length / 2) }}>
      {pieces.map((piece) => (
        <Button
          key={pieceName(piece)}
          aria-pressed={isSamePiece(piece, brush.value)}
          onClick={() => (brush.value = piece)}
        >
          <img src={pieceUrl(piece)} alt={pieceName(piece)} />
        </Button>
      ))}
    </div>
  );
}

function Size() {
  const [width, height] = [draft.value.rows[0].length, draft.value.rows.length];
  return (
    <div class="row">
      <Select label="Files" value={width} options={SIZES} onChange={(to) => resize(to, height)} />
      <Select label="Ranks" value={height} options={SIZES} onChange={(to) => resize(width, to)} />
    </div>
  );
}

function Castling() {
  const has = (right: string) => draft.value.castling.includes(right);
  function toggle(toggled: string): void {
    const rights = Object.keys(CASTLINGS).filter((right) => has(right) !== (right === toggled));
    change({ castling: rights.join("") });
  }
  return (
    <div class="castling">
      {Object.entries(CASTLINGS).map(([right, label]) => (
        <label key={right}>
          <input type="checkbox" checked={has(right)} onChange={() => toggle(right)} />
          {label}
        </label>
      ))}
    </div>
  );
}

function load(variant: string, fen?: string): boolean {
  return attempt(() => setDraft(draftOf(new Game(variant, fen))));
}

function FenField({ fen, onRefusal }: { fen: string; onRefusal: (isRefused: boolean) => void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.value = fen;
  }, [fen, draft.value]);
  return (
    <label>
      FEN
      <input
        ref={field}
        defaultValue={fen}
        spellcheck={false}
        onInput={() => onRefusal(false)}
        onChange={(event) => onRefusal(!load(draft.value.variant, event.currentTarget.value))}
      />
    </label>
  );
}

export function Setup() {
  const { variant, turn } = draft.value;
  const game = typeof drafted.value === "string" ? null : drafted.value;
  // While the FEN's field holds a refused text, the board is not what the user means.
  const refusedAt = useSignal<Draft | null>(null);
  const isReady = game !== null && refusedAt.value !== draft.value;
  return (
    <div class="setup">
      <Select label="Variant" value={variant} options={VARIANT_OPTIONS} onChange={changeVariant} />
      <Palette variant={variant} />
      <div class="row actions">
        <Button aria-pressed={brush.value === null} onClick={() => (brush.value = null)}>
          Erase
        </Button>
        <Button onClick={clear}>Clear</Button>
        <Button onClick={() => load(variant)}>Start</Button>
        <Button onClick={flip}>Flip</Button>
      </div>
      <Select label="To move" value={turn} options={TURNS} onChange={(turn) => change({ turn })} />
      {isAmazons(variant) ? <Size /> : <Castling />}
      <FenField
        fen={game?.fen() ?? ""}
        onRefusal={(isRefused) => (refusedAt.value = isRefused ? draft.value : null)}
      />
      <Action isEnabled={changedDraft.value !== null} onPress={() => setDraft(null)}>
        Copy the game's position
      </Action>
      <div class="row actions">
        <Button
          class="primary"
          disabled={!isReady || game.isGameOver()}
          onClick={() => (dialog.value = "new")}
        >
          Play from here
        </Button>
        <Button
          class="primary"
          disabled={!isReady}
          onClick={() => game && openFromSetup(gameToStudy(new GameRecord(game)))}
        >
          Study this position
        </Button>
      </div>
    </div>
  );
}
