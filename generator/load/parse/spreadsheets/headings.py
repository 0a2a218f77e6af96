"""What a column's heading means."""

import re
import unicodedata

from generator.inline_secrets import OTHER_LANGUAGES
from generator.names import fold, key_name

USUAL_HEADINGS = {
    "title": ("title", "name", "card name", "card title"),
    "subtitle": ("subtitle", "subheading"),
    "text": (
        *("text", "card text", "rules text", "rule text", "body text", "body", "description"),
        *("desc", "card description", "effect", "effects", "effect text", "card effect", "rules"),
        *("ability text", "ability", "txt"),
    ),
    "picture": (
        *("picture", "image", "art", "artwork", "illustration", "img", "pic", "photo", "portrait"),
        *("image file", "image path", "image name", "art file", "card art", "card image"),
    ),
    "back": ("back", "back text", "card back"),
    "count": (
        *("count", "qty", "quantity", "copies", "card count", "number of copies", "num copies"),
        *("no of copies", "number of cards", "how many"),
    ),
}
"""For each key of a card, the likeliest first."""

_RANKS = {
    heading.replace(" ", ""): (key, rank)
    for key, headings in USUAL_HEADINGS.items()
    for rank, heading in enumerate(headings)
}
_LONGEST_HEADING = 200
_WORD = re.compile(r"[^\W\d_]+|\d+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_COMPANION = "only|eyes?|notes?|info|information|text|side|stuff|section|for|the|top|below|s"
_SECRET = r"(?:[gd] ?m|secret|spoiler|(?:game|dungeon)s? ?master)"
# Words may run together, as in `gmnotes`, but Secretary and DMG only begin alike.
_SECRET_WORD = re.compile(
    rf"\b(?:{_COMPANION})?{_SECRET}(?:{_COMPANION}|{_SECRET}|name|desc\w*)*\b"
)
_IN_ANOTHER_LANGUAGE = re.compile(rf"\b(?:{OTHER_LANGUAGES})\b")
_OTHER_COMPANIONS = (
    "nur|für|die|den|notiz(?:en)?|pour|le|du|au|réservé|seulement|solo|sólo|só|para|el|del|o|do"
    "|notas?|tylko|dla|notatki|per|il"
)
_MARKER = re.compile(
    rf"(?:(?:{_COMPANION}|{_SECRET}) ?|\b(?:{OTHER_LANGUAGES}|{_OTHER_COMPANIONS})\b ?){{1,8}}"
)
_DIE = re.compile(r"(?:roll:? )?\(?\d{0,2} ?d(?:\d{1,4}|%)\)?(?: roll| result)?")


def words_of(heading: str) -> str:
    """In lower case, without the punctuation of `@count` or `card_name`."""
    return " ".join(_WORD.findall(fold(heading)))


def meaning(heading: str) -> tuple[str, int] | None:
    """The key of a card that a usual heading stands for, and its rank among that key's."""
    if len(heading) > _LONGEST_HEADING or is_marked(heading):
        return None
    return _RANKS.get(words_of(heading).replace(" ", ""))


def is_title_or_text(heading: str) -> bool:
    """Whether it is that very word, which leaves no doubt what the sheet and the column are."""
    return key_name(heading) in ("title", "text")


def is_marked(heading: str) -> bool:
    """Whether its writer marked the column as not for print."""
    return heading.startswith(("#", "_"))


def is_secret(heading: str) -> bool:
    """In doubt it is: a note tells the user, and a deck's `columns` can say otherwise."""
    heading = heading.replace("(mg)", "")  # Milligrams.
    seen = "".join(each for each in heading if unicodedata.category(each) != "Cf")
    whole = unicodedata.normalize("NFKC", seen)
    forms = map(words_of, (heading, whole, _CAMEL_HUMP.sub(" ", whole)))
    return any(_SECRET_WORD.search(form) or _IN_ANOTHER_LANGUAGE.search(form) for form in forms)


def is_secret_title(text: str) -> bool:
    """Whether it is such as `Secrets of the Marsh`, and not a label such as `GM only`."""
    return is_secret(text) and not (len(text) < 40 and _MARKER.fullmatch(words_of(text)))


def says_only_secret(text: str) -> bool:
    """Whether any cell that holds it is a label. MG or DJ alone may well be a card's value."""
    is_label = len(text) < 40 and is_secret(text) and not is_secret_title(text)
    return is_label and not _IN_ANOTHER_LANGUAGE.fullmatch(words_of(text))


def is_die(heading: str) -> bool:
    return bool(_DIE.fullmatch(fold(heading)))
