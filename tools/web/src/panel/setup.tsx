// SPDX-License-Identifier: MIT
import { useSignal } from "@preact/signals";
import { Game, GameRecord, type Piece, type PieceType } from "amazons";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Action } from "../buttons";
import { VariantField } from "../dialogs/variant-field";
import { pieceUrl } from "../images";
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
import { pieceName } from "../words";

const SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const CASTLINGS = { K: "White O-O", Q: "White O-O-O", k: "Black O-O", q: "Black O-O-O" };

const isAmazons = (variant: string) => new Game(variant).rules() === "amazons";

function piecesOf(variant: string): Piece[] {
  const types = [
    ...(isAmazons(variant) ? "a" : variant === "chess" ? "kqrbnp" : "kaqrbnp"),
  ] as PieceType[];
  const pieces = (["w", "b"] as const).flatMap((color) =>
    types.map((type): Piece => ({ type, color })),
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
        <button
          key={pieceName(piece)}
          type="button"
          aria-pressed={isSamePiece(piece, brush.value)}
          onClick={() => (brush.value = piece)}
        >
          <img src={pieceUrl(piece)} alt={pieceName(piece)} />
        </button>
      ))}
    </div>
  );
}

function SizeField({
  label,
  size,
  onChange,
}: {
  label: string;
  size: number;
  onChange: (size: number) => void;
}) {
  return (
    <label>
      {label}
      <select value={size} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {SIZES.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );
}

function Size() {
  const [width, height] = [draft.value.rows[0].length, draft.value.rows.length];
  return (
    <div class="row">
      <SizeField label="Files" size={width} onChange={(size) => resize(size, height)} />
      <SizeField label="Ranks" size={height} onChange={(size) => resize(width, size)} />
    </div>
  );
}

function Castling() {
  const has = (right: string) => draft.value.castling.includes(right);
  const toggle = (toggled: string) =>
    change({
      castling: Object.keys(CASTLINGS)
        .filter((right) => has(right) !== (right === toggled))
        .join(""),
    });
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
      <VariantField variant={variant} onChange={changeVariant} />
      <Palette variant={variant} />
      <div class="row actions">
        <button
          type="button"
          aria-pressed={brush.value === null}
          onClick={() => (brush.value = null)}
        >
          Erase
        </button>
        <button type="button" onClick={clear}>
          Clear
        </button>
        <button type="button" onClick={() => load(variant)}>
          Start
        </button>
        <button type="button" onClick={flip}>
          Flip
        </button>
      </div>
      <label>
        To move
        <select
          value={turn}
          onChange={(event) => change({ turn: event.currentTarget.value === "w" ? "w" : "b" })}
        >
          <option value="w">White</option>
          <option value="b">Black</option>
        </select>
      </label>
      {isAmazons(variant) ? <Size /> : <Castling />}
      <FenField
        fen={game?.fen() ?? ""}
        onRefusal={(isRefused) => (refusedAt.value = isRefused ? draft.value : null)}
      />
      <Action isEnabled={changedDraft.value !== null} onPress={() => setDraft(null)}>
        Copy the game's position
      </Action>
      <div class="row actions">
        <button
          type="button"
          class="primary"
          disabled={!isReady || game.isGameOver()}
          onClick={() => (dialog.value = "new")}
        >
          Play from here
        </button>
        <button
          type="button"
          class="primary"
          disabled={!isReady}
          onClick={() => game && openFromSetup(gameToStudy(new GameRecord(game)))}
        >
          Study this position
        </button>
      </div>
    </div>
  );
}
