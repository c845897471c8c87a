// SPDX-License-Identifier: MIT
import { batch } from "@preact/signals";
import { IconButton } from "../controls";
import { canRedo, canUndo, redo, undo } from "../state/history";
import { notice } from "../state/messages";
import { end, goTo, type Mode, mode } from "../state/session";
import { MoveEntry, PlayActions, Steps, StudyActions } from "./actions";
import { Lines } from "./lines";
import { MoveList } from "./move-list";
import { Setup } from "./setup";
import { Failures, Status } from "./status";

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
        <button
          key={name}
          type="button"
          aria-pressed={mode.value === name}
          onClick={() => switchTo(name)}
        >
          {label}
        </button>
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
