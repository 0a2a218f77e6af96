"""Any paper with a filled form's values in its blanks."""

from collections.abc import Sequence
from dataclasses import replace

from generator.blocks.playbook import as_values
from generator.documents import Paper, Part
from generator.model.campaign import FilledPaper
from generator.model.kit import Kit
from generator.names import claim, closest, slug
from generator.problems import KitbagError, Problem
from generator.wording import quote


def form_papers(kit: Kit, papers: Sequence[Paper]) -> list[Paper]:
    """One for each `form:` file, named after that file, since two may fill in the same paper."""
    taken: set[str] = set()
    return [
        replace(paper, name=claim(f"form-{slug(form.source.file.stem)}", taken), origin=file)
        for form, paper in zip(kit.forms, filled_papers(kit.forms, papers), strict=True)
        if form.source and (file := form.source.file)
    ]


def filled_papers(forms: Sequence[FilledPaper], papers: Sequence[Paper]) -> list[Paper]:
    """Raises KitbagError for the forms that are none of these papers."""
    fillable = [paper for paper in papers if paper.fillable and paper.kind != "playbook"]
    # Where both audiences have a name, what the GM typed must not reach the players.
    fillable.sort(key=lambda paper: paper.audience == "gm")
    known = {slug(each.title): each for each in fillable} | {slug(p.name): p for p in fillable}
    if unknown := [form for form in forms if slug(form.name) not in known]:
        raise KitbagError(_unknown(form, fillable) for form in unknown)
    return [_filled(known[slug(form.name)], form) for form in forms]


def _filled(paper: Paper, form: FilledPaper) -> Paper:
    (part,) = paper.parts
    context = {**part.context, "enclosed": part.template, "filled_title": paper.title}
    return replace(
        paper,
        parts=(Part("filled.html", context, as_values(form.fields)),),
        aliases=(paper.name, *paper.aliases),
        # Its twin is read as the paper that it fills in, whatever its own file is called.
        form={**paper.form, "paper": paper.name},
    )


def _unknown(form: FilledPaper, papers: Sequence[Paper]) -> Problem:
    hint = "If it is a sheet of your own, put its file beside this one."
    if meant := closest(form.name, (paper.name for paper in papers)):
        hint = f"Did you mean '{meant}'? {hint}"
    return Problem(f"this game has no form called {quote(form.name)}", form.source, hint)
