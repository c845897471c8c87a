// SPDX-License-Identifier: MIT
import { IconButton } from "../buttons";
import { flip } from "../state/session";
import { toEnd, toNext, toPrevious, toStart } from "../state/steps";

const STEPS = [
  ["Go to the start", toStart, "M6 5v14M18 5l-8 7 8 7z"],
  ["Previous move", toPrevious, "M16 5l-9 7 9 7z"],
  ["Next move", toNext, "M8 5l9 7-9 7z"],
  ["Go to the last move", toEnd, "M18 5v14M6 5l8 7-8 7z"],
  ["Flip the board", flip, "M8 19V9H5l3-4 3 4H8M16 5v10h-3l3 4 3-4h-3"],
] as const;

export function Steps() {
  return (
    <div class="steps">
      {STEPS.map(([label, step, icon]) => (
        <IconButton key={label} label={label} icon={icon} onPress={step} />
      ))}
    </div>
  );
}
