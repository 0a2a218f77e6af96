"""Writes a single file of the user's."""

from pathlib import Path


def write_whole(file: Path, data: bytes) -> None:
    """A full disk leaves the old file as it was, and nothing beside it."""
    spare = file.with_name(f".{file.name}.part")
    try:
        spare.write_bytes(data)
        spare.replace(file)
    finally:
        spare.unlink(missing_ok=True)
