// SPDX-License-Identifier: MIT
// The whole page: its menu, its parts, and whichever dialog is open.

import { render } from "preact";
import { Table } from "./board/table";
import { Button, Dialog, pieceUrl } from "./controls";
import { NewGame } from "./dialogs/new-game";
import { Open } from "./dialogs/open";
import { Rules } from "./dialogs/rules";
import { Save } from "./dialogs/save";
import { keepFocus, watchForFiles, watchKeys } from "./input";
import { Notes } from "./panel/notes";
import { Panel } from "./panel/panel";
import { analyzeLive } from "./state/analysis";
import { dialog } from "./state/messages";
import { letEnginePlay } from "./state/play";
import { game, isAmazons, mode } from "./state/session";
import { shownVariant } from "./state/setup";
import { cancelTurn, promote, turn } from "./state/turn";
import { watchForLinks } from "./stored/link";
import { keepInStorage } from "./stored/storage";
import { pieceName, variantName } from "./words";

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
          <Button key={piece.type} onClick={() => promote(piece.type)}>
            <img src={pieceUrl(piece)} alt={pieceName(piece)} />
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

function Dialogs() {
  if (!dialog.value) return turn.value?.to && !isAmazons.value ? <Promotion /> : null;
  const Shown = DIALOGS[dialog.value];
  return <Shown />;
}

const MENU = [
  ["new", "New game"],
  ["open", "Open"],
  ["save", "Save"],
  ["rules", "Rules"],
] as const;

function App() {
  return (
    <>
      <header>
        <h1>{variantName(shownVariant.value)}</h1>
        <nav aria-label="Menu">
          {MENU.map(([name, label]) => (
            <Button
              key={name}
              disabled={name === "save" && mode.value === "setup"}
              onClick={() => (dialog.value = name)}
            >
              {label}
            </Button>
          ))}
        </nav>
      </header>
      <main>
        <Table />
        <Panel />
        {mode.value === "study" && <Notes />}
      </main>
      <Dialogs />
    </>
  );
}

await keepInStorage();
await watchForLinks();
watchForFiles();
watchKeys();
keepFocus();
letEnginePlay();
analyzeLive();

document.querySelector("link[rel=icon]")?.setAttribute("href", pieceUrl({ type: "a", color: "w" }));
document.getElementById("loading")?.remove();
render(<App />, document.body);
