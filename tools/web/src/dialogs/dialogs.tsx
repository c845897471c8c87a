// SPDX-License-Identifier: MIT
import { pieceUrl } from "../images";
import { dialog } from "../state/messages";
import { game, isAmazons } from "../state/session";
import { cancelTurn, promote, turn } from "../state/turn";
import { pieceName } from "../words";
import { Dialog } from "./dialog";
import { NewGame } from "./new-game";
import { Open } from "./open";
import { Rules } from "./rules";
import { Save } from "./save";

const DIALOGS = { new: NewGame, open: Open, save: Save, rules: Rules };

function Promotion() {
  const pieces = (["q", "r", "b", "n"] as const).map((type) => ({
    type,
    color: game.value.turn(),
  }));
  return (
    <Dialog title="Promote to" onClose={cancelTurn}>
      <div class="palette" style={{ "--columns": pieces.length }}>
        {pieces.map((piece) => (
          <button key={piece.type} type="button" onClick={() => promote(piece.type)}>
            <img src={pieceUrl(piece)} alt={pieceName(piece)} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export function Dialogs() {
  if (!dialog.value) return turn.value?.to && !isAmazons.value ? <Promotion /> : null;
  const Shown = DIALOGS[dialog.value];
  return <Shown />;
}
