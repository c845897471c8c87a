// SPDX-License-Identifier: MIT
// What the whole page listens for: keys, files or texts that are dropped or pasted, and a lost focus.
import { redo, undo } from "./state/history";
import { dialog } from "./state/messages";
import { readSource } from "./state/reading";
import { flip, mode, switchVariation, toEnd, toNext, toPrevious, toStart } from "./state/session";
import { cancelTurn } from "./state/turn";

const KEYS: Record<string, () => void> = {
  ArrowLeft: toPrevious,
  ArrowRight: toNext,
  ArrowUp: () => switchVariation(-1),
  ArrowDown: () => switchVariation(1),
  Home: toStart,
  End: toEnd,
  Escape: cancelTurn,
  f: flip,
  F: flip,
};

function isInField(event: Event): boolean {
  const fields = "textarea, select, input:not([type=checkbox])";
  return event.target instanceof Element && event.target.matches(fields);
}

function historyStep({ key, code, shiftKey }: KeyboardEvent): (() => void) | undefined {
  // A keyboard with no Latin letters has them by their places.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (letter === "Z") return shiftKey ? redo : undo;
  return letter === "Y" ? redo : undefined;
}

/** A move or a FEN that is half typed is not yet in the game, so the browser undoes that. */
function hasUnsentText({ target }: Event): boolean {
  return (
    target instanceof HTMLInputElement &&
    target.type === "text" &&
    target.value !== target.defaultValue
  );
}

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
  if (event.ctrlKey || event.metaKey) return hasUnsentText(event) ? undefined : historyStep(event);
  if (isInField(event) || dialog.value || mode.value === "setup") return;
  return Object.hasOwn(KEYS, event.key) ? KEYS[event.key] : undefined;
}

export function watchKeys(): void {
  addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** A file may be dropped anywhere, and a text dropped or pasted outside any field. */
export function watchForFiles(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files") || !isInField(event)) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const text = isInField(event) ? "" : event.dataTransfer?.getData("text");
    const source = event.dataTransfer?.files[0] ?? text;
    if (!source) return;
    event.preventDefault();
    readSource(source);
  });
  addEventListener("paste", (event) => {
    const source = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
    if (source && !isInField(event)) readSource(source);
  });
}

const isUsable = (element: HTMLElement) => element.isConnected && !element.matches(":disabled");

/**
 * A control that is removed or disabled drops the keyboard's focus, and Tab then starts from the top.
 * This passes the focus to what held the control. A neighbour might be pressed by mistake.
 */
export function keepFocus(): void {
  let focusedAndAncestors: HTMLElement[] = [];
  addEventListener("focusin", (event) => {
    focusedAndAncestors = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  const observer = new MutationObserver(() => {
    const [focused] = focusedAndAncestors;
    const isLost = document.activeElement === document.body || document.activeElement === focused;
    if (!focused || isUsable(focused) || !isLost) return;
    const heir = focusedAndAncestors.find(isUsable);
    if (!heir || heir === document.body) return;
    if (!heir.hasAttribute("tabindex")) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  });
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}
