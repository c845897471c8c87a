// SPDX-License-Identifier: MIT
import { useSignal } from "@preact/signals";
import { type Color, Game, MAX_LEVEL } from "amazons";
import { newGame, openFromSetup, openGame } from "../state/games";
import { game, mode, opponent, other } from "../state/session";
import { drafted, shownVariant } from "../state/setup";
import { Dialog } from "./dialog";
import { VariantField } from "./variant-field";

const LEVELS = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);
const LEVEL_NAMES: Record<number, string> = { 1: " (a beginner)", [MAX_LEVEL]: " (full strength)" };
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
        <VariantField
          variant={position?.variant() ?? variant.value}
          disabled={position !== null}
          onChange={(name) => (variant.value = name)}
        />
        <label>
          Opponent
          <select
            value={level.value}
            onChange={(event) => (level.value = Number(event.currentTarget.value))}
          >
            {LEVELS.map((number) => (
              <option
                key={number}
                value={number}
              >{`Engine, level ${number}${LEVEL_NAMES[number] ?? ""}`}</option>
            ))}
            <option value={TWO_PEOPLE}>A person at this screen</option>
          </select>
        </label>
        <label>
          You play
          <select
            value={side.value}
            disabled={level.value === TWO_PEOPLE}
            onChange={(event) => (side.value = event.currentTarget.value)}
          >
            <option value="w">White</option>
            <option value="b">Black</option>
            <option value="random">Either, by lot</option>
          </select>
        </label>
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
