"""The fixed words on the pages, in the game's own language and terms."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

import yaml

from generator.names import key_name, translated, untranslated
from generator.problems import InvalidValueError
from generator.resources import LABELS, LANGUAGES
from generator.wording import listing, meant, quote

Words = str | Mapping[str, str]
"""A label's text, or its text for each plural form."""

FORMS = ("zero", "one", "two", "few", "many", "other")
COUNTS = ("n", "keep", "total", "value")
"""The first of these that a label is given chooses its plural form."""
_DICE = ("dice", "others", "die")
_DIE_LETTER = re.compile(r"(?<![^\W\d])d(?=[0-9%]|f\b)", re.IGNORECASE)
_BRACES = re.compile(r"\{[^{}]*+\}|[{}]")


@cache
def _read(file: Path) -> Mapping[str, Words]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return dict(yaml.load(file.read_text("utf-8"), loader))


def stock_labels() -> Mapping[str, Words]:
    return _read(LABELS)


@cache
def languages() -> tuple[str, ...]:
    """The codes of those that the labels are translated into."""
    return tuple(sorted(file.stem for file in LANGUAGES.glob("*.yaml")))


def translation(language: str) -> Mapping[str, Words]:
    """Empty for a language that has none. Its regions share one."""
    base = re.split("[-_]", language.lower())[0]
    return _read(LANGUAGES / f"{base}.yaml") if base in languages() else {}


def texts_of(words: Words) -> list[str]:
    return [words] if isinstance(words, str) else list(words.values())


def label_key(written: str, words: Words) -> str:
    """The key of the stock label that a game rewords. Raises if the key or its words are wrong."""
    stock = stock_labels()
    name = next((name for name in stock if key_name(name) == key_name(written)), None)
    if name is None:
        by_words = {texts_of(each)[-1]: name for name, each in stock.items()}
        guess = meant(key_name(written), stock) or by_words.get(meant(written, by_words) or "")
        hint = (
            f"Did you mean '{guess}'?" if guess else "docs/look-up/reference.md lists the labels."
        )
        raise InvalidValueError(hint, message=f"there is no label {quote(written)}", name=written)
    allowed, used = _braces_in(stock[name]), _braces_in(words)
    if wrong := next((each for each in used if each not in allowed), None):
        hint = f"It can fill in {listing(allowed)}." if allowed else "Write it without { }."
        raise InvalidValueError(hint, message=f"the label `{name}` cannot fill in {quote(wrong)}")
    if not isinstance(words, str):
        _check_forms(name, words)
    return name


def holds_a_number(words: Words) -> bool:
    return any(each[1:-1] in COUNTS for each in _braces_in(words))


def _braces_in(words: Words) -> list[str]:
    return [each for text in texts_of(words) for each in _BRACES.findall(text)]


def _check_forms(name: str, forms: Mapping[str, str]) -> None:
    if not holds_a_number(stock_labels()[name]):
        message = f"the label `{name}` holds no number, so it has no plural forms"
        raise InvalidValueError("Write it as one text.", message=message)
    if wrong := next((form for form in forms if form not in FORMS), None):
        hint = f'Use {listing(FORMS, "or")}. Text with a colon or a comma needs "double quotes".'
        raise InvalidValueError(hint, message=f"{quote(wrong)} is not a plural form")
    if not {"other", "many"} & set(forms):
        message = f"the label `{name}` has no form for other numbers"
        raise InvalidValueError("Add `other:` with its words.", message=message)


class Labels:
    """A game's own words, or else its language's, or else the English."""

    def __init__(self, own: Mapping[str, Words], language: str = "en") -> None:
        # A game that rewords `name` means both of its senses.
        self._own = {"entry_name": own["name"], **own} if "name" in own else own
        self._language, self._translation = language, translation(language)
        self.is_translated = bool(self._translation)

    def __call__(self, key: str, **values: object) -> str:
        """A translation remembers its English, which files and fields are named by."""
        local = values | {name: self.dice(str(values[name])) for name in _DICE if name in values}
        if key in self._own:
            return _filled(self._own[key], local, self._language)
        if key not in self._translation:
            return _filled(stock_labels()[key], local, "en")
        in_english = {name: untranslated(value) for name, value in values.items()}
        english = _filled(stock_labels()[key], in_english, "en")
        return translated(_filled(self._translation[key], local, self._language), english)

    def dice(self, text: str) -> str:
        """2d6 as the language writes it, such as 2W6."""
        letter = self("die_letter")
        return text if letter == "d" else _DIE_LETTER.sub(lambda _: letter, text)


def _filled(words: Words, values: Mapping[str, object], language: str) -> str:
    if not isinstance(words, str):
        words = _plural_form(words, next((values[n] for n in COUNTS if n in values), ""), language)
    # Not str.format, which would let a label reach into its values' attributes.
    return re.sub(r"\{(\w+)\}", lambda m: str(values.get(m[1], m[0])), words)


def _plural_form(forms: Mapping[str, str], count: object, language: str) -> str:
    """`count` may be a range, such as 2–4 or 3+. It goes by its end, and is never singular."""
    numbers = re.findall(r"[0-9]+", str(count))
    form = _plural_rule(language)(int(numbers[-1][-9:])) if numbers else "other"
    if form == "one" and not str(count).isdecimal():
        form = "other"
    # Polish and Russian keep `other` for fractions, so a user may well write only `many`.
    return next(forms[each] for each in (form, "other", "many") if each in forms)


@cache
def _plural_rule(language: str) -> Callable[[int], str]:
    base, *rest = re.split("[-_]", language.lower())
    if base != "en":
        # Babel takes about 50 ms to load, which a game in English need not spend.
        from babel import Locale, localedata

        for name in (*(f"{base}_{region.upper()}" for region in rest), base):
            if localedata.exists(name):
                return Locale(*name.split("_")).plural_form
    return lambda number: "one" if number == 1 else "other"
