"""The fixed words on the pages, in the game's own terms."""

import re
from collections.abc import Mapping
from functools import cache

import yaml

from generator.resources import LABELS


@cache
def stock_labels() -> Mapping[str, str]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return dict(yaml.load(LABELS.read_text("utf-8"), loader))


class Labels:
    def __init__(self, own: Mapping[str, str]) -> None:
        self._words = {**stock_labels(), **own}

    def __call__(self, key: str, **values: object) -> str:
        # Not str.format, which would let a label reach into its values' attributes.
        return re.sub(r"\{(\w+)\}", lambda m: str(values.get(m[1], m[0])), self._words[key])
