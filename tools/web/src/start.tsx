// SPDX-License-Identifier: MIT

import { render } from "preact";
import { Table } from "./board/table";
import { Dialogs } from "./dialogs/dialogs";
import { keepFocus } from "./focus";
import { pieceUrl } from "./images";
import { watchForFiles, watchKeys } from "./input";
import { Notes } from "./panel/notes";
import { Panel } from "./panel/panel";
import { analyzeLive } from "./state/analysis";
import { dialog } from "./state/messages";
import { letEnginePlay } from "./state/play";
import { mode } from "./state/session";
import { shownVariant } from "./state/setup";
import { watchForLinks } from "./stored/link";
import { keepInStorage } from "./stored/storage";
import { variantName } from "./words";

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
            <button
              key={name}
              type="button"
              disabled={name === "save" && mode.value === "setup"}
              onClick={() => (dialog.value = name)}
            >
              {label}
            </button>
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
