// SPDX-License-Identifier: MIT
// One line on how the game stands, and one for any message. A screen reader reads out both.

import type { Game } from "amazons";
import { focusBoard } from "../board/board";
import { Button } from "../controls";
import { engineFailure, notice } from "../state/messages";
import { isEnginesTurn, wasResigned } from "../state/play";
import {
  end,
  game,
  isAmazons,
  lastMove,
  mode,
  node,
  opponent,
  record,
  result,
} from "../state/session";
import { drafted } from "../state/setup";
import { cancelTurn, turn } from "../state/turn";
import { flush, isStorageRefused } from "../stored/game-list";
import { knownTag, resultName, SIDES } from "../words";

/** "King", "Amazon", or both. */
function checkedRoyals(position: Game): string {
  const types = position.checks().map(({ royal }) => position.get(royal)?.type);
  return [types.includes("k") && "King", types.includes("a") && "Amazon"]
    .filter(Boolean)
    .join(" and ");
}

function outcomeOnBoard(position: Game): string {
  const mated = position.isCheckmate() ? ` of the ${checkedRoyals(position)}` : "";
  return resultName(position.result(), position.ending()) + mated;
}

function declaredOutcome(): string {
  const name = resultName(result.value);
  const termination = knownTag(record.value, "Termination");
  if (wasResigned()) return `${name} by resignation`;
  if (termination && termination.toLowerCase() !== "normal") return `${name}: ${termination}`;
  if (result.value !== "1/2-1/2") return name;
  const [claim] = game.value.claimableDraws();
  return claim ? resultName(result.value, claim) : `${name}, with no reason recorded`;
}

function outcome(): string | null {
  if (game.value.isGameOver()) return outcomeOnBoard(game.value);
  return node.value === end.value && result.value !== "*" ? declaredOutcome() : null;
}

function whoseTurn(): string {
  const isLive = mode.value === "play" && opponent.value && node.value === end.value;
  const check = game.value.isCheck() ? `, ${checkedRoyals(game.value)} in check` : "";
  if (!isLive) return `${SIDES[game.value.turn()]} to move${check}`;
  if (!isEnginesTurn.value) return `Your move${check}`;
  return engineFailure.value ? "The engine cannot move" : "The engine is thinking…";
}

function setupStanding(): string {
  const position = drafted.value;
  if (typeof position === "string") return position;
  return position.isGameOver() ? outcomeOnBoard(position) : "Choose a piece, then its squares";
}

function putBack(event: MouseEvent): void {
  cancelTurn();
  const isByKeyboard = event.detail === 0;
  if (isByKeyboard) focusBoard();
}

/** For a newcomer, until each side has moved. */
function advice(): string {
  if (mode.value !== "play" || !isAmazons.value || isEnginesTurn.value || outcome()) return "";
  if (turn.value?.to) return "Choose any marked square.";
  return node.value.parent?.parent
    ? ""
    : "Move an amazon like a queen, then shoot an arrow from there.";
}

function Standing() {
  if (mode.value === "setup") return setupStanding();
  if (turn.value?.to && isAmazons.value) return "Now shoot an arrow";
  const last = lastMove.value;
  return (
    <>
      <span class="unseen">{last && `${SIDES[last.color]} played ${last.text}. `}</span>
      {outcome() ?? whoseTurn()}
    </>
  );
}

export function Status() {
  return (
    <div class="status">
      <p role="status">
        <Standing />
      </p>
      {turn.value?.to && isAmazons.value && <Button onClick={putBack}>Put her back</Button>}
      <p role="alert" class={notice.value?.isError ? "error" : ""}>
        {notice.value?.text ?? advice()}
      </p>
    </div>
  );
}

const REFUSED =
  "The browser will not store your games. Save them before you leave, or delete some in Open.";

function Failure({ text, retry }: { text: string; retry: () => void }) {
  return (
    <div class="row failure" role="alert">
      <p>{text}</p>
      <Button onClick={retry}>Try again</Button>
    </div>
  );
}

/** What has gone wrong and stays wrong. Unlike a message, it is shown until it is mended. */
export function Failures() {
  const engine = engineFailure.value;
  return (
    <>
      {isStorageRefused.value && <Failure text={REFUSED} retry={flush} />}
      {engine && <Failure text={`The engine has failed. ${engine.cause}`} retry={engine.retry} />}
    </>
  );
}
