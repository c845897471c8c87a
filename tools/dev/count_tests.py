# SPDX-License-Identifier: MIT
"""Sum up a Meson test log in one line, after a line for each reason to skip.

Programs are counted as passed or failed. What is skipped may be a program, or a test inside one.
"""

import json
import re
import sys
from pathlib import Path

# What a test prints between these lines is taken as its reason.
CMOCKA_SKIP = re.compile(r"^\[ RUN +\] \w+\n((?:(?!\[ RUN).*\n)*?)\[ +SKIPPED \] \w+$", re.M)
UNITTEST_SKIP = re.compile(r" \.\.\. skipped ['\"](.*)['\"]$", re.M)
UNITTEST_TOTAL = re.compile(r"^(?:OK|FAILED) \(.*\bskipped=(\d+)", re.M)
NODE_SKIP = re.compile(r"^ *ok \d+ - .* # SKIP (.*)$", re.M)
PYTEST_SKIP = re.compile(r"^SKIPPED \[(\d+)\] \S+ (.*)$", re.M)


def skips_inside(stdout: str, stderr: str) -> list[str]:
    """Return the reason of each test that a program skipped."""
    reasons = CMOCKA_SKIP.findall(stdout) + NODE_SKIP.findall(stdout)
    for count, reason in PYTEST_SKIP.findall(stdout):
        reasons += [reason] * int(count)

    # unittest gives them only if it is verbose, and if the test prints nothing.
    given = UNITTEST_SKIP.findall(stderr)
    total = sum(map(int, UNITTEST_TOTAL.findall(stderr)))
    return reasons + given + [""] * (total - len(given))


def main(log: Path) -> None:
    passed = failed = 0
    skips: dict[str, list[str]] = {}  # by reason, the program of each
    for line in log.read_text(encoding="utf-8").splitlines():
        test = json.loads(line)
        stdout, stderr = (test.get(key, "").replace("\r", "") for key in ("stdout", "stderr"))
        passed += test["result"] in ("OK", "EXPECTEDFAIL")
        failed += test["result"] not in ("OK", "EXPECTEDFAIL", "SKIP")
        last_line = stdout.strip().rpartition("\n")[2]
        for reason in [last_line] if test["result"] == "SKIP" else skips_inside(stdout, stderr):
            program = test["name"].rpartition(" / ")[2].split()[0]  # without suite and CPU path
            skips.setdefault(reason.strip() or "no reason given", []).append(program)
    for reason, programs in skips.items():
        print(f"Skipped {len(programs)} in {', '.join(sorted(set(programs)))}: {reason}")
    skipped = sum(map(len, skips.values()))
    print(f"{passed} passed, {failed} failed" + (f", {skipped} skipped" if skipped else ""))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
