// SPDX-License-Identifier: MIT
import { Table } from "./board/table";
import { Dialogs } from "./dialogs/dialogs";
import { Notes } from "./panel/notes";
import { Panel } from "./panel/panel";
import { dialog } from "./state/messages";
import { mode } from "./state/session";
import { shownVariant } from "./state/setup";
import { variantName } from "./words";

const MENU = [
  ["new", "New game"],
  ["open", "Open"],
  ["save", "Save"],
  ["rules", "Rules"],
] as const;

export function App() {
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
