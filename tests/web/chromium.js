// SPDX-License-Identifier: MIT
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

/** Starts the Chromium on the PATH, or the one that CHROMIUM names. */
export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  const isRoot = process.getuid?.() === 0; // for whom the sandbox does not start
  return chromium.launch({ executablePath, args: ["--disable-quic"], chromiumSandbox: !isRoot });
}
