# SPDX-License-Identifier: MIT
"""The lines that stand around the library's code when it is one file."""

NOTICE = "/* SPDX-License-Identifier: MIT */\n"

ASK_FOR_POSIX = """\
#if defined(__STRICT_ANSI__) && !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200809L
#endif
"""

# Contest sites compile without -O. Only GCC can be told otherwise from within a file, and it then
# needs each of these by name. GCC 7 gets them even with -O2, as it has no pragma to unroll a loop.
START_OPTIMIZING = """\
#if defined(__GNUC__) && !defined(__clang__) && !defined(AMZ_DEBUG)
#if !defined(__OPTIMIZE__) || __GNUC__ < 8
#define AMZI_OPTIMIZING
#pragma GCC push_options
#pragma GCC optimize("O3,inline,omit-frame-pointer")
#endif
#endif
"""
STOP_OPTIMIZING = """\
#ifdef AMZI_OPTIMIZING
#pragma GCC pop_options
#endif
"""

# Dropped branches leave their variables behind, and compacted code has no indentation.
START_QUIET = """\
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#pragma GCC diagnostic ignored "-Wmisleading-indentation"
#pragma GCC diagnostic ignored "-Woverlength-strings"
"""
STOP_QUIET = "#pragma GCC diagnostic pop\n"
