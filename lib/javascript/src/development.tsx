// SPDX-License-Identifier: MIT
// The entry for a bundler's development server. Vite's copies a package's code into a cache, and
// before Vite 8 the copy cannot find amazons.wasm or worker.js. It leaves a package in place if the
// entry's name ends in .jsx, which is the only reason for this file.
export * from "./index.js";
