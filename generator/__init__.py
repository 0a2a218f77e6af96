"""Kitbag turns YAML into printable tabletop-game materials.

The names in `__all__` are the Python API, as docs/look-up/commands.md describes it.
The rest is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from generator.problems import KitbagError, Position, Problem

if TYPE_CHECKING:
    from generator.pipeline.build import build, check
    from generator.pipeline.output.ledger import Document, PrintFile
    from generator.pipeline.results import Result

__version__ = "1.0.0"
__all__ = [
    "Document",
    "KitbagError",
    "Position",
    "PrintFile",
    "Problem",
    "Result",
    "build",
    "check",
]

_LAZY = {
    "build": "build",
    "check": "build",
    "Document": "output.ledger",
    "PrintFile": "output.ledger",
    "Result": "results",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'generator' has no attribute {name!r}")
    return getattr(import_module(f"generator.pipeline.{_LAZY[name]}"), name)
