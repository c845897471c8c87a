# SPDX-License-Identifier: MIT
"""Planes, action numbers, batches and tree search for training networks. It needs NumPy.

>>> from amazons import Game, learn
>>> layout = learn.Layout(view="mover")
>>> layout.planes(Game()).shape
(8, 10, 10)
>>> layout.encode(Game(), "d1-d7/g7").tolist()
[93, 33, 36]

`Batch` steps many games at once, `Search` searches them with a network, and `Agent` plays with one.
`samples` turns records into training data. `amazons.learn.gym` has Gymnasium environments, and
`amazons.learn.pettingzoo` one for PettingZoo.
"""

from importlib.util import find_spec

if find_spec("numpy") is None:
    raise ModuleNotFoundError("amazons.learn needs NumPy: pip install numpy", name="numpy")

from ._batch import Batch, Step
from ._layout import Layout
from ._samples import Samples, samples, symmetry_count, transform_planes
from ._search import Agent, Found, Search

__all__ = [
    "Agent",
    "Batch",
    "Found",
    "Layout",
    "Samples",
    "Search",
    "Step",
    "samples",
    "symmetry_count",
    "transform_planes",
]

# Pickles and tracebacks then name the package, and its inner modules are free to change.
for _name in __all__:
    globals()[_name].__module__ = __name__
