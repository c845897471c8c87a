# SPDX-License-Identifier: MIT
# shellcheck shell=bash
# The step of .ci/run for other CPUs and systems.

# same_answers COMMAND...: the transcript there must be this machine's.
same_answers() {
    local here there
    here=$(build-ci/release/tests/api/transcript)
    there=$("$@")
    [[ $here == "$there" ]] || die "$* gives other answers."
}

# Unpacks Debian's arm64 cmocka, and its libc for the GBK tables of iconv. Package lists of its own
# leave the system's as they are.
fetch_arm_cmocka() (
    local root=$PWD/build-ci/arm64
    [[ ! -f $root/usr/include/cmocka.h ]] || return 0
    mkdir -p "$root/lists/partial" && cd "$root" && touch status
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures::=arm64
        -o "Dir::State::Lists=$root/lists" -o "Dir::State::Status=$root/status"
        -o "Dir::Cache=$root" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update || true
    "${apt[@]}" download libcmocka0 libcmocka-dev libc6
    for package in ./*.deb; do dpkg-deb -x "$package" .; done
)

aarch64() {
    local root=$PWD/build-ci/arm64
    fetch_arm_cmocka
    printf "[constants]\nroot = '%s'\n" "$root" >"$root/root.ini"
    fresh_build aarch64 --cross-file "$root/root.ini" --cross-file .ci/aarch64.ini \
        -Doptimization=2 -Dtests=enabled
    ninja -C build-ci/aarch64 >/dev/null
    meson test -C build-ci/aarch64 --no-rebuild --print-errorlogs --timeout-multiplier 4
    same_answers qemu-aarch64 -L /usr/aarch64-linux-gnu \
        -E "GCONV_PATH=$root/usr/lib/aarch64-linux-gnu/gconv" build-ci/aarch64/tests/api/transcript
}

# The native build must find by itself that this CPU has no AVX2, nor even POPCNT.
old_x86() {
    local emulator='qemu-x86_64 -cpu core2duo'
    meson test -C build-ci/release --suite c --wrapper "$emulator" --print-errorlogs \
        --timeout-multiplier 4
    # shellcheck disable=SC2086
    same_answers $emulator build-ci/release/tests/api/transcript
}

windows() {
    fresh_build windows --cross-file .ci/mingw.ini -Doptimization=1 -Dtests=disabled
    ninja -C build-ci/windows | tail -n 30
    diff <(x86_64-w64-mingw32-objdump -p build-ci/windows/lib/libamazons-1.dll |
        grep -o '\bamzi\?_\w*$' | sort -u) <(grep -o '\bamz_\w*' lib/amazons.map | sort)
}

platforms() {
    aarch64
    if [[ $(uname -m) == x86_64 ]]; then old_x86; fi
    windows
}
