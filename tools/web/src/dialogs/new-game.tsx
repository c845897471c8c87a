// SPDX-License-Identifier: MIT

import { useSignal } from "@preact/signals";
import { type Color, Game, MAX_LEVEL } from "amazons";
import { Dialog, Select, VARIANT_OPTIONS } from "../controls";
import { newGame, openFromSetup, openGame } from "../state/games";
import { game, mode, opponent, other } from "../state/session";
import { drafted, shownVariant } from "../state/setup";
import { SIDES } from "../words";

const LEVEL_NAMES: Record<number, string> = { 1: " (a beginner)", [MAX_LEVEL]: " (full strength)" };
const LEVELS = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1).map(
  (level) => [level, `Engine, level ${level}${LEVEL_NAMES[level] ?? ""}`] as const,
);
const TWO_PEOPLE = 0;

/** The position on the board, if a game can go on from it. */
function playablePosition(): Game | null {
  const position = mode.value === "setup" ? drafted.value : game.value;
  return typeof position === "string" || position.isGameOver() ? null : position;
}

export function NewGame() {
  const here = playablePosition();
  const variant = useSignal(shownVariant.value);
  const level = useSignal(opponent.value?.level ?? (mode.value === "play" ? TWO_PEOPLE : 3));
  const side = useSignal<string>(other(opponent.value?.color ?? "b"));
  const startsHere = useSignal(mode.value === "setup" && here !== null);

  // The engine may end the game while this is open.
  const position = startsHere.value ? here : null;

  function start(event: Event): void {
    event.preventDefault();
    const human =
      side.value === "random" ? (Math.random() < 0.5 ? "w" : "b") : (side.value as Color);
    const engine = level.value === TWO_PEOPLE ? null : { color: other(human), level: level.value };
    const open = position && mode.value === "setup" ? openFromSetup : openGame;
    open(newGame(position ?? new Game(variant.value), engine));
  }

  return (
    <Dialog title="New game">
      <form class="fields" onSubmit={start}>
        <Select
          label="Variant"
          options={VARIANT_OPTIONS}
          value={position?.variant() ?? variant.value}
          disabled={position !== null}
          onChange={(name) => (variant.value = name)}
        />
        <Select
          label="Opponent"
          value={level.value}
          options={[...LEVELS, [TWO_PEOPLE, "A person at this screen"]]}
          onChange={(chosen) => (level.value = chosen)}
        />
        <Select
          label="You play"
          value={side.value}
          options={Object.entries({ ...SIDES, random: "Either, by lot" })}
          disabled={level.value === TWO_PEOPLE}
          onChange={(chosen) => (side.value = chosen)}
        />
        <label>
          <input
            type="checkbox"
            checked={position !== null}
            disabled={!here}
            onChange={() => (startsHere.value = !startsHere.value)}
          />
          From the position on the board{!here && " (no game can go on from it)"}
        </label>
        <button type="submit" class="primary">
          Start the game
        </button>
      </form>
    </Dialog>
  );
}
