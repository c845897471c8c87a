# SPDX-License-Identifier: MIT
"""The C library's constants and prototypes, generated at import so that a clone needs no build.

A wheel has the generated text in the place of this file. `./run lint` writes it to _headers.pyi.
"""

import runpy
from pathlib import Path

_generator = runpy.run_path(str(Path(__file__).resolve().parents[3] / "tools/dev/bindings.py"))
exec("\n".join(_generator["python"]()))
