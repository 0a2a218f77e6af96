"""Finds sources that would write the same file."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from generator.documents import Paper
from generator.pipeline.output.ledger import Listing, Record, origin_path
from generator.problems import Position, Problem


def clashes_within(papers: Iterable[Paper]) -> list[Problem]:
    """Clashes between the papers of one build."""
    problems = []
    taken: dict[str, Paper] = {}
    for paper in papers:
        stem = f"{paper.game}/{paper.audience}/{paper.name}"
        for file in (f"{stem}.pdf", f"{stem}-fillable.pdf"):
            # macOS and Windows take no notice of letter case.
            other = taken.setdefault(file.casefold(), paper)
            if other is not paper:
                message = (
                    f"'{paper.title}' would be written to {file}, "
                    f"and so would '{other.title}' from {other.origin}"
                )
                problems.append(Problem(message, _position(paper.origin), "Rename one of them."))
                break
    return problems


def clash_with(listing: Listing, record: Record, out: Path, roots: Sequence[Path]) -> list[Problem]:
    """The clash, if there is one, with a different paper that an earlier build left there."""
    earlier = origin_path(record.listing.origin, out)
    origin = origin_path(listing.origin, out)
    if (
        listing.house_rules
        or record.listing.house_rules
        or not earlier.exists()
        or not record.is_there(out)
        or any(belongs_to(earlier, root) for root in (origin, *roots))
        or belongs_to(origin, earlier)
    ):
        return []
    message = f"'{listing.title}' would replace {out / listing.pdf}, which was made from {earlier}"
    hint = "Rename one of them, build into another folder with --out, or replace it with --force."
    return [Problem(message, _position(origin), hint)]


def belongs_to(origin: Path, root: Path) -> bool:
    """Whether a source holds this origin. It does not hold a Kitbag installed inside it."""
    if not origin.is_relative_to(root):
        return False
    parts = origin.relative_to(root).parts
    return not any(part.startswith(".") or part == "site-packages" for part in parts)


def _position(origin: Path) -> Position:
    return Position(origin / "game.yaml" if origin.is_dir() else origin)
