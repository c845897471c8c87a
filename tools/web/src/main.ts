// SPDX-License-Identifier: MIT
// Loads the rest, and depends on none of it, so that it can say when that fails.
function showFailure(error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  const retry = document.createElement("button");
  retry.textContent = "Try again";
  retry.onclick = () => location.reload();
  const loading = document.getElementById("loading");
  loading?.replaceChildren(
    `The board's script or WebAssembly could not be loaded: ${cause}`,
    retry,
  );
}

import("./start").catch(showFailure);
