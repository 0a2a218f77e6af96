"""Checks each `[gm: words]`: it must be closed, and stand where a bar can take its place."""

from generator.blocks.scope import Scope
from generator.blocks.track import Track
from generator.entries import Entry, texts_in
from generator.inline_secrets import secrets_in
from generator.model.path import Mission
from generator.wording import quote

_NAMES = ("name", "look", "options", "labels")
"""Other entries, files and filled forms refer to these, so both audiences need them whole."""


def check_inline_secrets(entry: Entry, scope: Scope) -> None:
    for key in entry.model_fields_set:
        for text, path, is_label in texts_in(getattr(entry, key), (key,)):
            found = list(secrets_in(text))
            if not found:
                continue
            where = scope.key_at(entry, key, text) if is_label else scope.at(entry, *path)
            if is_label or _is_a_name(entry, key):
                hint = "Put the secret in a text, or in a fact's value."
                scope.error(where, f"{quote(text)} is a name, so it cannot hold a secret", hint)
            elif found[-1][1] is None:
                message = f"the secret {quote(text[found[-1][0].start() :])} is never closed"
                scope.error(where, message, "Put a ] after its last word.")


def _is_a_name(entry: Entry, key: str) -> bool:
    return key in _NAMES or (type(entry), key) in ((Mission, "title"), (Track, "steps"))
