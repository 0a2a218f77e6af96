"""Finding the words on a game's papers that its files do not hold."""

import re
from html import unescape

import yaml

WORD = re.compile(r"[^\W\d_]{2,}")
# What a reader meets: text, tooltips, descriptions of pictures, and bookmarks.
READ = re.compile(r'>([^<]+)<|\s(?:title|alt|data-bookmark)="([^"]*)"')
STYLE = re.compile(r"<style.*?</style>", re.DOTALL)


def values_in(data, names_are_printed=False):
    if isinstance(data, dict):
        for key, value in data.items():
            if names_are_printed:
                yield key
            yield from values_in(value, key == "tracks")
    elif isinstance(data, list):
        for each in data:
            yield from values_in(each)
    else:
        yield re.sub(r"\{\w+\}", "", data)


def foreign_words(drafted, folder, *more_files):
    """The words on the papers that stand in no value of the user's files."""
    assert drafted.jobs and not drafted.problems
    texts = (file.read_text(encoding="utf-8") for file in (*folder.rglob("*.yaml"), *more_files))
    values = " ".join(v for text in texts for v in values_in(yaml.load(text, yaml.BaseLoader)))
    # These values are the format's own names, which must not be printed.
    values = re.sub(r"\b(\w+_\w+|vs|stats|roster|playbooks|paths|timers|lines|clock)\b", "", values)
    read = [
        "".join(parts)
        for job in drafted.jobs
        for parts in [*READ.findall(STYLE.sub("", job.draft.body)), job.draft.title]
    ]
    printed = WORD.findall(unescape(" ".join(read)).lower())
    return set(printed) - set(WORD.findall(values.lower()))
