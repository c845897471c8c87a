# SPDX-License-Identifier: MIT
# shellcheck shell=bash
# Gets the tools that a command lacks. Sourced by ./run and .ci/run.

say() { printf '%s\n' "$*" >&2; }
die() { say "$*"; exit 1; }
on_path() { type -P "$1" >/dev/null; } # a program, not a function of that name
compiles() { "$@" -o /dev/null - >/dev/null 2>&1 <<<'int main(void) { return 0; }'; }

# Whether what a Debian package provides is here, however it was installed.
have() {
    case $1 in
    gcc) on_path "${CC:-cc}" || [[ ${CC:-} == *' '* ]] ;;
    libc6-dev) ${CC:-cc} -E -x c - >/dev/null 2>&1 <<<'#include <stdio.h>' ;;
    libsimde-dev) ${CC:-cc} -E -x c - >/dev/null 2>&1 <<<'#include <simde/simde-common.h>' ;;
    nlohmann-json3-dev) ${CXX:-c++} -E -x c++ - >/dev/null 2>&1 <<<'#include <nlohmann/json_fwd.hpp>' ;;
    pgn-extract | xboard) on_path "$1" || [[ -x /usr/games/$1 ]] ;;
    xvfb) on_path Xvfb ;;
    python3-venv) /usr/bin/python3 -c 'import ensurepip' 2>/dev/null ;;
    python3-*) /usr/bin/python3 -I -c "import ${1#python3-}" 2>/dev/null ;;
    ninja-build) on_path ninja ;;
    abigail-tools) on_path abidiff ;;
    locales) [[ -f /usr/share/i18n/locales/tr_TR ]] ;;
    qemu-user) on_path qemu-aarch64 ;;
    gcc-aarch64-linux-gnu) on_path aarch64-linux-gnu-gcc ;;
    libc6-dev-arm64-cross) [[ -f /usr/aarch64-linux-gnu/include/stdio.h ]] ;;
    gcc-mingw-w64-x86-64-win32) on_path x86_64-w64-mingw32-gcc ;;
    gcc-arm-none-eabi) on_path arm-none-eabi-gcc ;;
    libnewlib-arm-none-eabi) [[ -f /usr/lib/arm-none-eabi/lib/libc.a ]] ;;
    gcc-i686-linux-gnu) on_path i686-linux-gnu-gcc ;;
    libc6-dev-i386-cross) [[ -f /usr/i686-linux-gnu/include/stdio.h ]] ;;
    wine64) on_path wine64 || [[ -x /usr/lib/wine/wine64 ]] ;;
    musl-tools) on_path musl-gcc ;;
    man-db) on_path mandb ;; # a minimal system may have a `man` that only apologises
    xz-utils) on_path xz ;;
    libedit-dev) pkg-config --exists libedit 2>/dev/null ;;
    libcmocka-dev) pkg-config --exists cmocka 2>/dev/null ;;
    libclang-rt-dev) compiles clang -x c -fsanitize=address,undefined ;;
    lld) on_path "$(clang --target=wasm32-wasi -print-prog-name=wasm-ld 2>/dev/null)" ;;
    wasi-libc) clang --target=wasm32-wasi -E -x c - >/dev/null 2>&1 <<<'#include <stdio.h>' ;;
    libclang-rt-dev-wasm32) [[ -f $(clang --target=wasm32-wasi -print-libgcc-file-name 2>/dev/null) ]] ;;
    fonts-dejavu-core) [[ -n $(fc-list 2>/dev/null) ]] ;; # any font will do
    doxygen-awesome-css) [[ -d /usr/share/doxygen-awesome-css ]] ;;
    *) on_path "$1" ;;
    esac
}

apt_install() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    if ((EUID != 0)); then
        on_path sudo || return
        apt=(sudo "${apt[@]}")
    fi
    say "Installing with apt: $*"
    # One broken source fails the update, but need not stop the installation.
    "${apt[@]}" update </dev/null >&2 || true
    "${apt[@]}" install -y --no-install-recommends "$@" </dev/null >&2
}

# need PACKAGE...: installs the missing ones by apt, or else names them and exits.
need() {
    local package missing=()
    for package; do
        have "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ! { on_path apt-get && apt_install "${missing[@]}"; }; then
        die "Please install these packages (as Debian names them) and try again: ${missing[*]}"
    fi
}

# want PACKAGE...: the same where there is apt. Elsewhere the work that needs them is skipped.
want() {
    if on_path apt-get; then need "$@"; fi
}

# conda_install DIR PACKAGE...: makes DIR anew, with these packages of conda-forge.
conda_install() {
    say "Installing from conda-forge into $1: ${*:2}"
    micromamba create -y -p "$1" -c conda-forge "${@:2}" </dev/null >/dev/null ||
        die "micromamba could not install them."
}

# need_python_tools DIR: Debian 12 has no ruff and no Gymnasium, so they come from conda-forge into
# DIR, with mypy and the packages whose types it checks against, and today's tools for wheels.
need_python_tools() {
    local packages=('python=3.11' 'ruff=0.16' 'mypy=2.3' numpy gymnasium distributed pytest)
    packages+=(pip 'meson-python=0.20' auditwheel)
    if on_path micromamba && [[ ! -x $1/bin/auditwheel ]]; then
        conda_install "$1" "${packages[@]}"
    fi
    # shellcheck disable=SC2034 # the caller uses them
    ruff=$(PATH=$1/bin:$PATH command -v ruff) && mypy=$(PATH=$1/bin:$PATH command -v mypy) && return
    die "Please install ruff and mypy, or micromamba to fetch them."
}

# need_torch DIR MODULE...: sets `python` to one that has PyTorch, NumPy and these modules. If the
# usual one has not, they come from conda-forge into DIR.
need_torch() {
    local modules=(numpy torch "${@:2}")
    for python in python3 "$1/bin/python3"; do
        "$python" -c 'import importlib.util as u, sys; sys.exit(not all(map(u.find_spec, sys.argv[1:])))' \
            "${modules[@]}" 2>/dev/null && return
    done
    on_path micromamba || die "Please install PyTorch 2.6 or later. It needs the modules ${modules[*]}."
    conda_install "$1" python=3.11 pytorch-cpu numpy distributed pytest
}

# need_node DIR: Debian 12's Node is too old for Vite, so a newer one comes from conda-forge.
need_node() {
    local recent='const [major, minor] = process.versions.node.split(".").map(Number);
        process.exit(major > 22 || minor >= { 20: 19, 22: 12 }[major] ? 0 : 1)'
    PATH=$1/bin:$PATH
    on_path npm && node -e "$recent" 2>/dev/null && return
    on_path micromamba || die "Please install Node.js 20.19, 22.12 or later, with npm."
    conda_install "$1" nodejs=22
}
