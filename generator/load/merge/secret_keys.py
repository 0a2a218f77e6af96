"""Which keys hide something or are hidden, as the model has them."""

import re
from dataclasses import dataclass
from functools import cache

from generator.entries import Entry
from generator.inline_secrets import OTHER_LANGUAGES
from generator.load.nodes import Pairs, Scalar, pair_of
from generator.model.game import Game
from generator.names import fold
from generator.shapes import YES, Key, Keyed, Text, keys_of, model_in, models_under, spellings_of

HIDING_KEYS = frozenset(
    key.word for model in models_under(Game) for key in keys_of(model).values() if key.secret
)
"""Whatever stands under these is the GM's."""
SWITCHES = {"spoiler": YES, "audience": ("gm",)}
"""With one of these values, the key hides the whole entry that it is in."""
SECRET_WORD = re.compile(
    rf"(?<![^\W_])(?:gm|dm|secrets?|spoilers?|{OTHER_LANGUAGES})(?![^\W_])", re.IGNORECASE
)
_SECRET_LABEL = re.compile(
    r"(?:for (?:the )?)?(?:gm|dm|secret|spoiler)(?:'?s)?"
    r"(?:[ _-](?:only|notes?|info|text|secrets?|eyes))*"
)


@dataclass(frozen=True)
class OuterEntry:
    """An entry as it was written, and one of its keys."""

    model: type[Entry]
    node: Pairs
    key: Scalar

    @property
    def gm_keys(self) -> dict[str, Key]:
        return _gm_keys(self.model)

    def lacks(self, word: str) -> bool:
        """Whether it could have this key, but has not."""
        return word in spellings_of(self.model) and not pair_of(self.node, word)

    def could_take(self, word: str, value: str) -> bool:
        """Whether the line `word: value` would be right as one more of its keys."""
        key = spellings_of(self.model).get(word)
        if key is None or not self.lacks(word):
            return False
        needs_keys = isinstance(key.shape, Keyed) and not key.shape.model.shorthand
        return key.shape == Text() or not needs_keys or value[:1] in ("", "{")


OuterEntries = tuple[OuterEntry, ...]
"""The entries around a value, outermost first."""


def hides(word: str, value: str) -> bool:
    return word in HIDING_KEYS or fold(value).strip("\"'") in SWITCHES.get(word, ())


def is_secret_label(label: str) -> bool:
    """Such as `GM notes`, but not `Secret door`."""
    return bool(_SECRET_LABEL.fullmatch(fold(label)))


@cache
def keys_under_gm() -> frozenset[str]:
    return frozenset(word for model in models_under(Game) for word in _gm_keys(model))


@cache
def secret_keys_in(paper: type[Entry]) -> tuple[frozenset[str], frozenset[str]]:
    """The keys that are only ever secret in it, and those of a `gm:` that mean more elsewhere."""
    public = [paper]
    for model in public:
        inner = (model_in(key.shape) for key in keys_of(model).values() if not key.secret)
        public += {each: None for each in inner if each and each not in public}
    only = {word for model in models_under(paper) for word in spellings_of(model)}
    only -= {word for model in public for word in spellings_of(model)}
    own = {word for model in public for word in _gm_keys(model) if word not in spellings_of(model)}
    return frozenset(only), frozenset(own - only)


@cache
def _gm_keys(model: type[Entry]) -> dict[str, Key]:
    key = keys_of(model).get("gm")
    inner = model_in(key.shape) if key else None
    return spellings_of(inner) if inner else {}
