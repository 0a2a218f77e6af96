"""What a build is asked to do."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.options import PrintOptions

MOST_OFFSET_MM = 20.0


def is_usable_offset(offset: tuple[float, float]) -> bool:
    """False for NaN too."""
    return all(abs(millimetres) <= MOST_OFFSET_MM for millimetres in offset)


@dataclass(frozen=True)
class Settings:
    out: Path = Path("output")
    options: PrintOptions = field(default_factory=PrintOptions)
    only: tuple[str, ...] = ()
    png: bool = False
    jobs: int | None = None
    """How many papers are printed at once; None suits the machine."""
    force: bool = False
    strict: bool = False
