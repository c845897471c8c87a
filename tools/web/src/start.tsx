// SPDX-License-Identifier: MIT
import { render } from "preact";
import { App } from "./app";
import { keepFocus } from "./focus";
import { pieceUrl } from "./images";
import { watchForFiles } from "./incoming";
import { watchKeys } from "./keys";
import { analyzeLive } from "./state/analysis";
import { letEnginePlay } from "./state/play";
import { watchForLinks } from "./stored/link";
import { keepInStorage } from "./stored/storage";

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
