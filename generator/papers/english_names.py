"""A paper keeps the names that it has in English, whatever language it is printed in."""

from collections.abc import Callable
from dataclasses import replace

from generator.documents import Paper
from generator.model.kit import Kit


def with_english_names(kit: Kit, plan: Callable[[Kit], list[Paper]]) -> list[Paper]:
    """Users' scripts, output folders and filled forms hold those names."""
    papers = plan(kit)
    if not kit.game.label().is_translated:
        return papers
    in_english = plan(replace(kit, game=kit.game.model_copy(update={"language": "en"})))
    return [
        replace(
            paper,
            name=english.name,
            form=english.form,
            # As plain text, for `--only` to find a translation by its own words.
            aliases=(*map(str, paper.aliases), english.title, *english.aliases),
        )
        for paper, english in zip(papers, in_english, strict=True)
    ]
