"""Keeps compiled templates, since compiling the bundled ones takes longer than loading a game."""

import pickle
from contextlib import suppress
from pathlib import Path

from jinja2.bccache import Bucket, FileSystemBytecodeCache

from generator.digests import software
from generator.html.layers import is_bundled

_HERE = Path(__file__).parent


class CompiledTemplates(FileSystemBytecodeCache):
    """All are kept in memory, and the bundled ones also beside Python's own compiled files."""

    def __init__(self, folder: Path = _HERE / "__pycache__") -> None:
        super().__init__(str(folder), "%s.jinja")
        self._in_memory: dict[str, bytes] = {}

    def get_source_checksum(self, source: str) -> str:
        # Jinja runs filters on constants as it compiles, so any change to Kitbag may matter.
        return super().get_source_checksum(software() + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        if kept := self._in_memory.get(bucket.key):
            bucket.bytecode_from_string(kept)
        else:
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._in_memory[bucket.key] = bucket.bytecode_to_string()
        if bucket.code and is_bundled(Path(bucket.code.co_filename)):
            with suppress(OSError):  # Kitbag may be installed where it cannot write.
                Path(self.directory).mkdir(exist_ok=True)
                super().dump_bytecode(bucket)
