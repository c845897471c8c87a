// SPDX-License-Identifier: MIT
// Buttons that cannot be used are disabled and not removed, so that the others never move.
import { Action } from "../buttons";
import { dialog } from "../state/messages";
import {
  askForHint,
  canClaimDraw,
  canTakeBack,
  claimDraw,
  isOver,
  obstacle,
  resign,
  takeBack,
} from "../state/play";
import { isAmazons, node } from "../state/session";
import { deleteFromHere, isInVariation, makeMainLine } from "../state/variations";

export function PlayActions() {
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

export function StudyActions() {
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
