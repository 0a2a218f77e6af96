"""A filled form as the YAML that `kitbag read` writes."""

import re
from typing import Any

import yaml

from generator.forms.character import character_entry, written
from generator.forms.reading import FilledForm
from generator.model.base import FORMAT

_SAME_UNQUOTED = re.compile(r"yes|0|[+-]?[1-9]\d{0,8}")
_NEVER_FOLD = 1_000_000


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Lists are indented under their keys, as in the starters."""
        super().increase_indent(flow, False)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Kitbag reads every value as it is typed, so a tick or a number needs no quotes.
        if _SAME_UNQUOTED.fullmatch(data):
            return self.represent_scalar(self.resolve(yaml.ScalarNode, data, (True, False)), data)  # type: ignore[no-untyped-call]
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def as_yaml(form: FilledForm) -> str:
    identity = form.identity
    document: dict[str, Any]
    if identity.playbook:
        entry = character_entry(identity, form.values)
        document = {"character": entry["character"], "game": identity.game, "format": FORMAT}
        document |= entry
    else:
        document = {"form": identity.paper, "game": identity.game, "format": FORMAT}
        document["fields"] = written(form.values)
    return yaml.dump(
        document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_NEVER_FOLD
    )
