# SPDX-License-Identifier: MIT
"""Running the built command, for the tests in this folder."""

import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["AMAZONS_BUILD_DIR"]).resolve()
AMAZONS = BUILD / "tools/amazons/amazons"


def run_program(program, *arguments, text=""):
    command = [program, *arguments]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)


def run(*arguments, text=""):
    return run_program(AMAZONS, *arguments, text=text)


def subcommands():
    return re.findall(r"(?m)^  ([a-z]+)  ", run("--help").stdout)


def flags(subcommand):
    """The flags in a subcommand's help, each with the name of its value or with ''."""
    return re.findall(r"(?m)^  (--[a-z-]+) ([A-Z]*) ", run(subcommand, "--help").stdout)
