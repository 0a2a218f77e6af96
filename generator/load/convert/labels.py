"""Reads a game's own words for Kitbag's fixed labels."""

import re

from generator.labels import stock_labels
from generator.load.nodes import Scalar, key_name
from generator.load.report import Report
from generator.wording import listing, meant, quote

_BRACES = re.compile(r"\{[^{}]*+\}|[{}]")


def checked_labels(written: list[tuple[Scalar, Scalar]], report: Report) -> dict[str, str]:
    """The labels under the keys that templates use, without those that are wrong."""
    stock = stock_labels()
    spellings = {key_name(name): name for name in stock}
    labels = {}
    for key, value in written:
        name = spellings.get(key_name(key.text))
        if name is None:
            by_words = {words: name for name, words in stock.items()}
            guess = meant(key_name(key.text), stock) or by_words.get(
                meant(key.text, by_words) or ""
            )
            hint = f"Did you mean '{guess}'?" if guess else "docs/reference.md lists the labels."
            report.error(key, f"there is no label {quote(key.text)}", hint)
            continue
        allowed = _BRACES.findall(stock[name])
        wrong = next((each for each in _BRACES.findall(value.text) if each not in allowed), None)
        if wrong is None:
            labels[name] = value.text
        else:
            hint = f"It can fill in {listing(allowed)}." if allowed else "Write it without { }."
            report.error(value, f"the label `{name}` cannot fill in {quote(wrong)}", hint)
    return labels
