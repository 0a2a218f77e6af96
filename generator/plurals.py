"""Which of a label's forms suits a number, by Unicode's rules for the language."""

import re
from collections.abc import Callable, Mapping
from functools import cache

FORMS = ("zero", "one", "two", "few", "many", "other")


def form_for(forms: Mapping[str, str], count: object, language: str) -> str:
    """`count` may be a range, such as 2–4 or 3+. It goes by its end, and is never singular."""
    numbers = re.findall(r"[0-9]+", str(count))
    form = _rule(language)(int(numbers[-1][-9:])) if numbers else "other"
    if form == "one" and not str(count).isdecimal():
        form = "other"
    # Polish and Russian keep `other` for fractions, so a user may well write only `many`.
    return next(forms[each] for each in (form, "other", "many") if each in forms)


@cache
def _rule(language: str) -> Callable[[int], str]:
    base, *rest = re.split("[-_]", language.lower())
    if base != "en":
        # Babel takes about 50 ms to load, which a game in English need not spend.
        from babel import Locale, localedata

        for name in (*(f"{base}_{region.upper()}" for region in rest), base):
            if localedata.exists(name):
                return Locale(*name.split("_")).plural_form
    return lambda number: "one" if number == 1 else "other"
