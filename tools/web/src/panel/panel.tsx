// SPDX-License-Identifier: MIT
// The panel beside the board, and its controls. Buttons that cannot be used are disabled and not
// removed, so that the others never move.

import { batch, computed, useSignal } from "@preact/signals";
import { Action, Button, IconButton } from "../controls";
import {
  canRedo,
  canUndo,
  deleteFromHere,
  isInVariation,
  makeMainLine,
  redo,
  undo,
} from "../state/history";
import { attempt, dialog, notice } from "../state/messages";
import {
  askForHint,
  canClaimDraw,
  canTakeBack,
  claimDraw,
  isOver,
  obstacle,
  playMove,
  resign,
  takeBack,
} from "../state/play";
import {
  end,
  flip,
  game,
  goTo,
  isAmazons,
  type Mode,
  mode,
  node,
  toEnd,
  toNext,
  toPrevious,
  toStart,
} from "../state/session";
import { findLink, openLink } from "../stored/link";
import { Lines } from "./lines";
import { MoveList } from "./move-list";
import { Setup } from "./setup";
import { Failures, Status } from "./status";

const STEPS = [
  ["Go to the start", toStart, "M6 5v14M18 5l-8 7 8 7z"],
  ["Previous move", toPrevious, "M16 5l-9 7 9 7z"],
  ["Next move", toNext, "M8 5l9 7-9 7z"],
  ["Go to the last move", toEnd, "M18 5v14M6 5l8 7-8 7z"],
  ["Flip the board", flip, "M8 19V9H5l3-4 3 4H8M16 5v10h-3l3 4 3-4h-3"],
] as const;

function Steps() {
  return (
    <div class="steps">
      {STEPS.map(([label, step, icon]) => (
        <IconButton key={label} label={label} icon={icon} onPress={step} />
      ))}
    </div>
  );
}

const placeholder = computed(() => {
  const moves = game.value.legalMoves();
  const example = moves[Math.floor(moves.length / 2)];
  return example ? `Type a move, as in ${game.value.format(example)}` : "Type a move";
});

function MoveEntry() {
  const text = useSignal("");
  function submit(event: Event): void {
    event.preventDefault();
    const link = findLink(text.value);
    if (link) openLink(link);
    if (link || attempt(() => playMove(text.value, true))) text.value = "";
  }
  return (
    <form class="row" onSubmit={submit}>
      <input
        aria-label="Type a move"
        placeholder={placeholder.value}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
      <button type="submit">Move</button>
    </form>
  );
}

function PlayActions() {
  return (
    <div class="actions play even">
      <Action isEnabled={canTakeBack.value} onPress={takeBack}>
        Take back
      </Action>
      <Action isEnabled={!obstacle.value} onPress={askForHint}>
        Hint
      </Action>
      {!isAmazons.value && (
        <Action isEnabled={canClaimDraw.value} onPress={claimDraw}>
          Claim draw
        </Action>
      )}
      {isOver.value ? (
        <Action class="primary" onPress={() => (dialog.value = "new")}>
          Play again
        </Action>
      ) : (
        <Action onPress={resign}>Resign</Action>
      )}
    </div>
  );
}

function StudyActions() {
  return (
    <div class="actions even">
      <Action isEnabled={isInVariation.value} onPress={makeMainLine}>
        Make main line
      </Action>
      <Action
        isEnabled={node.value.parent !== null}
        title="Delete this move and all after it"
        onPress={deleteFromHere}
      >
        Delete from here
      </Action>
    </div>
  );
}

const MODES: [Mode, string][] = [
  ["play", "Play"],
  ["study", "Study"],
  ["setup", "Set up"],
];

function switchTo(chosen: Mode): void {
  if (chosen === mode.value) return;
  batch(() => {
    mode.value = chosen;
    notice.value = null;
    if (chosen === "play") goTo(end.value, false);
  });
}

function Modes() {
  return (
    <nav class="modes" aria-label="Mode and undo">
      {MODES.map(([name, label]) => (
        <Button key={name} aria-pressed={mode.value === name} onClick={() => switchTo(name)}>
          {label}
        </Button>
      ))}
      <IconButton
        label="Undo"
        icon="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"
        isEnabled={canUndo.value}
        onPress={undo}
      />
      <IconButton
        label="Redo"
        icon="m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3"
        isEnabled={canRedo.value}
        onPress={redo}
      />
    </nav>
  );
}

function GamePanel() {
  return (
    <>
      <MoveList />
      <Steps />
      <MoveEntry />
      {mode.value === "study" ? <StudyActions /> : <PlayActions />}
    </>
  );
}

export function Panel() {
  return (
    <div class="panel">
      <Modes />
      {mode.value === "study" && <Lines />}
      <Failures />
      <Status />
      {mode.value === "setup" ? <Setup /> : <GamePanel />}
    </div>
  );
}
