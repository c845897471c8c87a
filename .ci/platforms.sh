# SPDX-License-Identifier: MIT
# shellcheck shell=bash
# The step of .ci/run for other CPUs and systems.

transcript=tests/api/transcript

# same_answers COMMAND...: the transcript there must be this machine's.
same_answers() {
    local here there
    here=$("build-ci/release/$transcript" ${transcript_option:+"$transcript_option"})
    there=$("$@" | tr -d '\r')
    [[ $here == "$there" ]] || die "$* gives other answers."
}

# build_all NAME: shows only what went wrong.
build_all() {
    ninja -C "build-ci/$1" --quiet
}

# c_tests NAME OPTIONS...: runs the C tests of a build, and names what they skip.
c_tests() {
    meson test -C "build-ci/$1" --no-rebuild --suite c --print-errorlogs --timeout-multiplier 4 \
        "${@:2}"
    python3 tools/dev/count_tests.py "build-ci/$1/meson-logs/testlog.json"
}

# unpack_packages ARCHITECTURE PACKAGE...: into build-ci/ARCHITECTURE. Package lists of its own leave
# the system's as they are. libc6 brings the GBK tables of iconv, which the cross compilers lack.
unpack_packages() (
    local root=$PWD/build-ci/$1
    [[ ! -f $root/unpacked ]] || return 0
    mkdir -p "$root/lists/partial" && cd "$root" && touch status
    local apt=(apt-get -qq -o "APT::Architecture=$1" -o "APT::Architectures::=$1"
        -o "Dir::State::Lists=$root/lists" -o "Dir::State::Status=$root/status"
        -o "Dir::Cache=$root" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update || true
    "${apt[@]}" download "${@:2}"
    for package in ./*.deb; do dpkg-deb -x "$package" .; done
    touch unpacked
)

aarch64() {
    local root=$PWD/build-ci/arm64
    unpack_packages arm64 libcmocka0 libcmocka-dev libc6
    printf "[constants]\nroot = '%s'\n" "$root" >"$root/root.ini"
    fresh_build aarch64 --cross-file "$root/root.ini" --cross-file .ci/aarch64.ini \
        -Doptimization=2 -Dtests=enabled
    build_all aarch64
    # Failing each allocation and reading whole archives take long in emulation, and no CPU differs.
    AMAZONS_TEST_RECORDS=/nonexistent c_tests aarch64 --no-suite memory
    same_answers qemu-aarch64 -L /usr/aarch64-linux-gnu \
        -E "GCONV_PATH=$root/usr/lib/aarch64-linux-gnu/gconv" "build-ci/aarch64/$transcript"
}

# The native build must find by itself that this CPU has no AVX2, nor even POPCNT.
old_x86() {
    local emulator='qemu-x86_64 -cpu core2duo'
    $emulator build-ci/release/tests/position/test_cpu
    # shellcheck disable=SC2086
    same_answers $emulator "build-ci/release/$transcript"
}

# No answer may depend on the size of a pointer.
x86_32() {
    unpack_packages i386 libc6
    fresh_build i686 --cross-file .ci/i686.ini -Doptimization=1 -Dtests=enabled
    ninja -C build-ci/i686 --quiet "$transcript"
    same_answers qemu-i386 -L "$PWD/build-ci/i386" \
        -E "LD_LIBRARY_PATH=$PWD/build-ci/i386/lib/i386-linux-gnu" \
        -E "GCONV_PATH=$PWD/build-ci/i386/usr/lib/i386-linux-gnu/gconv" "build-ci/i686/$transcript"
}

# musl cannot write GBK, so its transcript has no CCGC.
musl() {
    fresh_build musl --native-file .ci/musl.ini -Doptimization=1 -Dtests=enabled
    build_all musl
    c_tests musl
    transcript_option=--without-ccgc same_answers "build-ci/musl/$transcript"
}

# The installed command and a CMake project find the DLL beside themselves.
windows_installation() {
    local prefix=$PWD/build-ci/windows/prefix
    meson install -C build-ci/windows --no-rebuild --quiet
    cmake -G Ninja -S tests/package -B build-ci/windows/cmake -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_RUNTIME_OUTPUT_DIRECTORY="$prefix/bin" >/dev/null
    build_all windows/cmake
    wine "$prefix/bin/first.exe" | grep -F 2176
    wine "$prefix/bin/amazons.exe" replay examples/royal-sample-game.txt | grep -F 0-1
}

windows() (
    export WINEPREFIX=$PWD/build-ci/wine WINEDEBUG=-all
    trap 'wineserver --kill || true' EXIT
    # Left to itself the server ends with its last program, and one that starts just then fails.
    mkdir -p "$WINEPREFIX"
    wineserver --persistent
    # The first start fills WINEPREFIX, which tests that run side by side must not both do.
    wineboot --init
    fresh_build windows --cross-file .ci/mingw.ini -Doptimization=1 -Dtests=enabled \
        --prefix "$PWD/build-ci/windows/prefix"
    build_all windows
    diff <(x86_64-w64-mingw32-objdump -p build-ci/windows/lib/libamazons-1.dll |
        grep -o '\bamzi\?_\w*$' | sort -u) <(grep -o '\bamz_\w*' lib/amazons.map | sort)
    c_tests windows
    WINEPATH=$PWD/build-ci/windows/lib same_answers wine "build-ci/windows/$transcript.exe"
    windows_installation
)

# Zig has the headers of macOS, but no iconv to link with. Unlike plain Clang, it forbids the
# functions that are marked for AVX-512 its wide registers, unless it is given evex512.
macos() {
    [[ -x build-ci/zig/bin/zig ]] || conda_install "$PWD/build-ci/zig" zig=0.15
    local compile=(env "ZIG_GLOBAL_CACHE_DIR=$PWD/build-ci/zig-cache" build-ci/zig/bin/zig cc
        -std=c11 -Wall -Wextra -Wpedantic -Werror -c build-ci/release/lib/amazons.c)
    "${compile[@]}" -target aarch64-macos -o build-ci/macos-aarch64.o
    "${compile[@]}" -target x86_64-macos -mcpu=baseline+evex512 -o build-ci/macos-x86_64.o
}

# A bare microcontroller has no threads, clock or iconv. All compiles, and the rules link.
cortex_m() {
    arm-none-eabi-gcc -mcpu=cortex-m4 -std=c11 -Og -Wall -Wextra -Wpedantic -Werror \
        -ffunction-sections -fdata-sections -Wl,--gc-sections --specs=nano.specs --specs=nosys.specs \
        -Iinclude examples/referee.c build-ci/release/lib/amazons.c -o build-ci/cortex-m.elf
}

# Compilers that lack GNU C. Newlib's headers stand in for those of Microsoft, so the code for Win32
# is left to `windows`. The system's own headers need __GNUC__, and so come first.
no_gnu() {
    local source=build-ci/release/lib/amazons.c
    g++ -std=c++17 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -I. -x c++ - <<<"
#include <atomic>
#include <math.h>
#undef __GNUC__
#include \"$source\""
    clang --target=x86_64-pc-windows-msvc -U_WIN32 -isystem /usr/include/newlib -std=c11 -w \
        -c "$source" -o build-ci/msvc.obj
    if nm --undefined-only build-ci/msvc.obj | grep -E '__cpu|amzi?_'; then
        die "Microsoft's linker would lack these."
    fi
}

platforms() {
    local platform chosen=(aarch64 x86_32 musl macos cortex_m no_gnu)
    if [[ $(uname -m) == x86_64 ]]; then chosen+=(old_x86 windows); fi
    for platform in "${chosen[@]}"; do
        printf '\n-- %s (at %d s)\n' "$platform" "$SECONDS"
        "$platform"
    done
}
