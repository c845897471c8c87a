// SPDX-License-Identifier: MIT
// What the engine and the solver find in the position on the board.

import type { Signal } from "@preact/signals";
import { type Choice, type Color, type Move, territory } from "amazons";
import { Button } from "../controls";
import { lines, type Proof, proof, showsLines, showsTerritory } from "../state/analysis";
import { attempt } from "../state/messages";
import { playMove } from "../state/play";
import { game, isAmazons } from "../state/session";
import { counted, percent, SIDES } from "../words";

const PLIES_SHOWN = 8;

/** From White's side: a chance in Amazons, and pawns or the moves to mate in chess. */
function worthOf({ score, winChance, movesToEnd, isBound }: Choice): string {
  const sign = game.value.turn() === "w" ? 1 : -1;
  if (isBound || (movesToEnd !== null && isAmazons.value)) return sign * score > 0 ? "1-0" : "0-1";
  if (isAmazons.value) return percent(sign > 0 ? winChance : 1 - winChance);
  if (movesToEnd !== null) return `#${sign * movesToEnd}`;
  return `${sign * score > 0 ? "+" : ""}${((sign * score) / 100).toFixed(2)}`;
}

/** A lead of 0 is a loss by the turn alone, and gets no number. */
function verdictOf({ winner, lead }: Proof): string {
  if (!winner) return "The winner is not proved.";
  const wins = `Proved: ${SIDES[winner]} wins`;
  if (!lead) return `${wins}.`;
  const [least, most] =
    winner === game.value.turn()
      ? [Math.max(lead.atLeast, 1), lead.atMost]
      : [Math.max(-lead.atMost, 0), -lead.atLeast];
  if (most === 0) return `${wins}.`;
  return `${wins}, by ${least < most ? `${least} to ` : ""}${counted(most, "move")}.`;
}

function WinningMoves({ moves }: { moves: Move[] }) {
  return (
    <details>
      <summary>{counted(moves.length, "winning move")}</summary>
      <div>
        {moves.map((move) => (
          <Button key={move} onClick={() => attempt(() => playMove(move, true))}>
            {game.value.format(move)}
          </Button>
        ))}
      </div>
    </details>
  );
}

function TerritoryCounts() {
  const owners = Object.values(territory(game.value));
  const count = (color: Color) => owners.filter((owner) => owner === color).length;
  return (
    <span title="The squares that are nearer to White, and to Black">{`${count("w")} : ${count("b")}`}</span>
  );
}

function Switch({ label, state }: { label: string; state: Signal<boolean> }) {
  return (
    <label>
      <input type="checkbox" checked={state.value} onChange={() => (state.value = !state.value)} />
      {label}
    </label>
  );
}

function BestLines() {
  return (
    <ol aria-label="Best lines">
      {lines.value.map((choice) => (
        <li key={choice.move}>
          <Button onClick={() => attempt(() => playMove(choice.move, true))}>
            <b title="For White">{worthOf(choice)}</b>{" "}
            {game.value.formatLine(choice.line.slice(0, PLIES_SHOWN))}
          </Button>
        </li>
      ))}
    </ol>
  );
}

function Verdict() {
  const verdict = proof.value ? verdictOf(proof.value) : undefined;
  return (
    <div class="row">
      <p title={verdict}>{verdict}</p>
      {proof.value?.winningMoves && <WinningMoves moves={proof.value.winningMoves} />}
    </div>
  );
}

export function Lines() {
  return (
    <div class="lines">
      <div class="row">
        <Switch label="Engine" state={showsLines} />
        {isAmazons.value && <Switch label="Territory" state={showsTerritory} />}
        {isAmazons.value && showsTerritory.value && <TerritoryCounts />}
        <small>{lines.value[0] && `depth ${lines.value[0].depth}`}</small>
      </div>
      {showsLines.value && <BestLines />}
      {isAmazons.value && showsLines.value && <Verdict />}
    </div>
  );
}
