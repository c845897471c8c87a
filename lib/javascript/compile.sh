#!/bin/sh
# SPDX-License-Identifier: MIT
# Clang, with the flags for WebAssembly. Usage: compile.sh CLANG_ARGUMENTS...
#
# With the stack first, its overflow traps and cannot run into the data. Below 2 GiB, a pointer is
# never negative in JavaScript. -Os gives a quarter less code than -O3, and runs about as fast.
exec clang --target=wasm32-wasi -std=c11 -Os -msimd128 -mbulk-memory -mnontrapping-fptoint \
    -msign-ext -Wl,--strip-all,--compress-relocations \
    -Wl,--stack-first,-z,stack-size=1048576,--max-memory=2147483648 "$@"
