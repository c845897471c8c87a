# SPDX-License-Identifier: MIT
# shellcheck shell=bash disable=SC2154 # ./run sets root and build
# Builds the JavaScript package and the page. Sourced by ./run.

package=$root/lib/javascript
page=$root/tools/web # its package.json also has the tools for the package and the tests
# Not the link in node_modules/.bin, which npm may give to an older Vite that the tests use.
vite=node_modules/vite/bin/vite.js

in_page() (cd "$page" && "$@")

# Leaves the package ready to import, in lib/javascript/dist.
build_package() {
    need python3 clang lld wasi-libc libclang-rt-dev-wasm32
    need_node "$root/build-node"
    if [[ ! $page/node_modules/.package-lock.json -nt $page/package-lock.json ]]; then
        say "Installing from npm into $page/node_modules"
        quietly in_page npm ci
    fi
    ln -sfn ../tools/web/node_modules "$root/tests/node_modules"
    build_targets lib/javascript/amazons.wasm
    python3 -B "$root/tools/dev/bindings.py" "$package/src/headers.ts"
    rm -rf "$package/dist"
    quietly in_page npx tsc -p "$package"
    cp "$build/lib/javascript/amazons.wasm" "$package/dist"
    cp "$root/LICENSE" "$package"
}

build_page() {
    build_package
    quietly in_page "$vite" build --outDir "$build/web" --emptyOutDir
}

pack_package() {
    build_package
    echo "$build/$(cd "$package" && npm pack --silent --pack-destination "$build")"
}

# serve_page [--build-only] [--port PORT]
serve_page() {
    local usage='Usage: ./run web [--port PORT | --build-only]'
    case "$#:${1:-}" in
    0: | 1:--build-only | 2:--port) ;;
    1:--help) echo "$usage" && return ;;
    *) die "$usage" ;;
    esac
    build_page
    say "The page's files, which any host can serve, are in $build/web"
    [[ ${1:-} != --build-only ]] || return 0
    cd "$page" || return
    exec "$vite" preview --outDir "$build/web" --host 127.0.0.1 \
        --port "${2:-8000}" ${2:+--strictPort}
}

# Biome looks for cycles only below where it runs, and refuses a file named biome.json further down.
# The package's own types are checked as it is built.
lint_javascript() (
    cd "$root" &&
        "$page/node_modules/.bin/biome" ci --config-path="$page/biome-rules.json" \
            --error-on-warnings --colors=off && in_page npx tsc
)
