// SPDX-License-Identifier: MIT
// A control that is removed or disabled drops the keyboard's focus, and Tab then starts from the top.

const isUsable = (element: HTMLElement) => element.isConnected && !element.matches(":disabled");

/** Passes such a focus to what held the control. A neighbour might be pressed by mistake. */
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
