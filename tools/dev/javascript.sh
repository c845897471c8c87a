# SPDX-License-Identifier: MIT
# shellcheck shell=bash disable=SC2154 # ./run sets root and build
# Builds the JavaScript package and the page. Sourced by ./run.

package=$root/lib/javascript

in_root() (cd "$root" && "$@")

# Leaves the package ready to import, in lib/javascript/dist.
build_package() {
    need python3 clang lld wasi-libc libclang-rt-dev-wasm32
    need_node "$root/build-node"
    if [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
        say "Installing from npm into $root/node_modules"
        quietly in_root npm ci
    fi
    build_targets lib/javascript/amazons.wasm
    python3 -B "$root/tools/dev/bindings.py" "$package/src/headers.ts"
    rm -rf "$package/dist"
    quietly in_root npx tsc -p "$package"
    cp "$build/lib/javascript/amazons.wasm" "$package/dist"
    cp "$root/LICENSE" "$package"
}

build_page() {
    build_package
    quietly in_root npx vite build tools/web --outDir "$build/web" --emptyOutDir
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
    cd "$root" || return
    exec node_modules/.bin/vite preview tools/web --outDir "$build/web" --host 127.0.0.1 \
        --port "${2:-8000}" ${2:+--strictPort}
}

# The package's own types are checked as it is built.
lint_javascript() {
    in_root npx biome ci --error-on-warnings --colors=off && in_root npx tsc -p tools/web
}
