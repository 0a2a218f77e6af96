from typing import Any

from generator.load.nodes import Node
from generator.load.report import Report
from generator.model.base import Entry
from generator.model.theme import Font, Picture
from generator.resources import FONT_FAMILIES


def attached(
    model: type[Entry], values: dict[str, Any], nodes: dict[str, Node], word: str, report: Report
) -> dict[str, Any]:
    if model is Picture and "file" in values:
        file = nodes["file"].file.parent / values["file"]
        if not file.is_file():
            report.error(nodes["file"], f"there is no picture {values['file']}")
            return {}
        report.files[file] = None
        if file.suffix == ".svg":
            import re

            box = re.search(r'viewBox="\S+ \S+ (\S+) (\S+)"', file.read_text("utf-8"))
            return {
                "data": file.read_bytes(),
                "media_type": "image/svg+xml",
                "aspect": float(box[1]) / float(box[2]) if box else 1,
            }
        from PIL import Image

        with Image.open(file) as image:
            return {
                "data": file.read_bytes(),
                "media_type": image.get_format_mimetype(),
                "aspect": image.width / image.height,
            }
    if model is Font and "name" in values and values["name"] not in FONT_FAMILIES:
        return {"path": nodes["name"].file.parent / values["name"]}
    return {}
