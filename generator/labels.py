"""The fixed words on the pages, in the game's own terms."""

import re
from collections.abc import Mapping
from functools import cache

import yaml

from generator.names import key_name
from generator.problems import InvalidValueError
from generator.resources import LABELS
from generator.wording import listing, meant, quote

_BRACES = re.compile(r"\{[^{}]*+\}|[{}]")


@cache
def stock_labels() -> Mapping[str, str]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return dict(yaml.load(LABELS.read_text("utf-8"), loader))


def label_key(written: str, text: str) -> str:
    """The key of the stock label that a game rewords. Raises if the key or its text is wrong."""
    stock = stock_labels()
    name = next((name for name in stock if key_name(name) == key_name(written)), None)
    if name is None:
        by_words = {words: name for name, words in stock.items()}
        guess = meant(key_name(written), stock) or by_words.get(meant(written, by_words) or "")
        hint = f"Did you mean '{guess}'?" if guess else "docs/reference.md lists the labels."
        raise InvalidValueError(hint, message=f"there is no label {quote(written)}", name=written)
    allowed = _BRACES.findall(stock[name])
    if wrong := next((each for each in _BRACES.findall(text) if each not in allowed), None):
        hint = f"It can fill in {listing(allowed)}." if allowed else "Write it without { }."
        raise InvalidValueError(hint, message=f"the label `{name}` cannot fill in {quote(wrong)}")
    return name


class Labels:
    def __init__(self, own: Mapping[str, str]) -> None:
        self._words = {**stock_labels(), **own}

    def __call__(self, key: str, **values: object) -> str:
        # Not str.format, which would let a label reach into its values' attributes.
        return re.sub(r"\{(\w+)\}", lambda m: str(values.get(m[1], m[0])), self._words[key])
