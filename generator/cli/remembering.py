"""Changes one option in kitbag.yaml, and leaves the rest of the file as the user wrote it."""

import re

from generator.cli.remembered import FILE
from generator.cli.saving import write_whole
from generator.decoding import composed_text

_KEY = re.compile(r"-*back[-_ ]offset", re.IGNORECASE)


def remember_offset(offset: tuple[float, float]) -> None:
    """The file, if there is one, has already been read without a problem."""
    text = composed_text(FILE.read_bytes()) if FILE.is_file() else ""
    changed = _with_offset(text, f"{offset[0]:g}, {offset[1]:g}")
    write_whole(FILE.resolve(), changed.encode())


def _with_offset(text: str, numbers: str) -> str:
    import yaml

    root = yaml.compose(text, yaml.SafeLoader)
    in_braces = isinstance(root, yaml.MappingNode) and root.flow_style
    value = f"[{numbers}]" if in_braces else numbers
    for key, old in root.value if root else ():
        if _KEY.fullmatch(key.value.strip()):
            # A list of one item a line ends, for YAML, only where the next key starts.
            last = old.value[-1] if isinstance(old.value, list) and not old.flow_style else old
            return f"{text[: key.end_mark.index]}: {value}{text[last.end_mark.index :]}"
    if root and in_braces:
        start = root.start_mark.index + 1
        return f"{text[:start]}back-offset: {value}, {text[start:]}"
    end, indent = (root.end_mark.index, root.start_mark.column) if root else (len(text), 0)
    newline = "\r\n" if "\r\n" in text else "\n"
    before = text[:end] + newline * (text[:end][-1:] not in ("", "\n"))
    return f"{before}{' ' * indent}back-offset: {value}{newline}{text[end:]}"
