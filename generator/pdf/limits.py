"""Keeps a user's stylesheet or template from eating the machine, or ending in a traceback."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from xml.etree.ElementTree import Element

from generator.documents import Draft
from generator.problems import KitbagError, Problem
from generator.worker_limits import OverLimitError, limited_to

# What one step may take: a fixed amount, and about ten times what its elements usually need.
SECONDS, SECONDS_AN_ELEMENT = 4.0, 0.008
MEGABYTES, MEGABYTES_AN_ELEMENT = 400, 0.2
LETTERS_WORTH_AN_ELEMENT = 15


def limited(draft: Draft, root: Element | None = None) -> AbstractContextManager[None]:
    """Limits that suit one step on `root`, if the draft has a user's design."""
    if not draft.designs:
        return nullcontext()
    size = 0 if root is None else _size(root, draft)
    return limited_to(SECONDS + SECONDS_AN_ELEMENT * size, MEGABYTES + MEGABYTES_AN_ELEMENT * size)


def _size(root: Element, draft: Draft) -> float:
    letters = sum(map(len, root.itertext()))
    letters += sum(len(image.get("src", "")) for image in root.iter("img")) // 100
    letters += sum(len(each.data) for each in draft.pictures if not each.pixels) // 75
    return sum(1 for _ in root.iter()) + letters / LETTERS_WORTH_AN_ELEMENT


@contextmanager
def blaming_the_design(draft: Draft) -> Iterator[None]:
    """Reports a crash as a problem of the user's templates or stylesheets, if it used any."""
    try:
        yield
    except (KitbagError, OSError):
        raise
    except Exception as error:
        if not draft.designs:
            raise
        raise design_error(draft, error) from error


def design_error(draft: Draft, error: Exception) -> KitbagError:
    if isinstance(error, OverLimitError | MemoryError):
        what = "takes far more time or memory than its pages need, and was stopped"
    else:
        what = f"could not be laid out ({type(error).__name__}: {str(error)[:100]})"
    places = [draft.sources[index] for index in draft.designs]
    names = ", ".join(dict.fromkeys(place.file.name for place in places))
    hint = f"Undo your last change to {names}, and look for a huge or tiny number in it."
    return KitbagError(Problem(f"'{draft.title}' {what}", places[-1], hint))
