# SPDX-License-Identifier: MIT
"""Matches: `amazons.match` in runner.py, and the same as a command in command.py."""
