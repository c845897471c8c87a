# SPDX-License-Identifier: MIT
"""Just enough of C to rewrite the library's own sources into one file.

    files          finds the sources, and the order in which they need each other
    tokens         cuts text into tokens, and puts them together again
    declarations   cuts a file into its declarations, and finds the names in each
    branches       drops the branches that a constant has made dead
    parts          finds the declarations that a program needs
    compact        writes declarations in few characters
    frame          has the lines that stand around the result

The preprocessor is not run, so the result still builds on any machine. The tests compile every
function that passes through here.
"""
