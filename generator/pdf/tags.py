"""Mends WeasyPrint's tag tree, so that a screen reader reads the pages in a sensible order."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import pydyf

from generator.layout.sheets import PrintSheet

Tag = Any
"""A structure element, as a pydyf dictionary."""

_HEADING = re.compile(r"/H[1-6]")
_RUNNING_FOOT = {"Type": "/Pagination", "Subtype": "/Footer"}


def mend_tags(pdf: Any, pages: list[Any], sheets: list[PrintSheet]) -> None:
    root = _referred_to(pdf, pdf.catalog["StructTreeRoot"])
    document = _referred_to(pdf, root["K"][0])
    faces = [[tag for tag in _kids(pdf, top) if tag["S"] == "/Art"] for top in _kids(pdf, document)]
    # A user's stylesheet can hide or rearrange faces, and then tags cannot be matched to them.
    if [len(tags) for tags in faces] == [len(sheet.placed) for sheet in sheets]:
        _skip_footers(pdf, pages, faces, _referred_to(pdf, root["ParentTree"])["Nums"][1::2])
        _backs_after_fronts(pdf, faces, sheets)
    _order_headings(pdf, document)


def untag(pdf: Any, stand_ins: Sequence[Any]) -> list[int]:
    """Takes the stand-ins out of the tag tree, and gives the number of each one's parent."""
    look_up = partial(_referred_to, pdf)
    numbers = look_up(look_up(pdf.catalog["StructTreeRoot"])["ParentTree"])["Nums"]
    owners = dict(zip(numbers[::2], numbers[1::2], strict=True))
    parents = []
    for stand_in in stand_ins:
        form = look_up(owners.pop(stand_in["StructParent"]))
        parent = look_up(form["P"])
        parent["K"].remove(form.reference)
        parents.append(parent.number)
        # Objects are numbered by their place, so these two can only be emptied.
        look_up(form["K"][0]).clear()
        form.clear()
    numbers[:] = [item for pair in owners.items() for item in pair]
    return parents


def _referred_to(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]


def _kids(pdf: Any, tag: Tag) -> list[Tag]:
    kids = (_referred_to(pdf, kid) for kid in tag["K"] if isinstance(kid, bytes))
    return [kid for kid in kids if "S" in kid]


def _walk(pdf: Any, tag: Tag) -> Iterator[Tag]:
    yield tag
    for kid in _kids(pdf, tag):
        yield from _walk(pdf, kid)


def _skip_footers(pdf: Any, pages: list[Any], faces: list[list[Tag]], owners: list[Any]) -> None:
    """Screen readers skip artifacts. The last footer stays, because it holds the credit."""
    last = next((tags[-1] for tags in reversed(faces) if tags), None)
    for page, tags, owner_of in zip(pages, faces, owners, strict=False):
        stream = _referred_to(pdf, page["Contents"]).stream
        places = {
            item["MCID"]: place
            for place, item in enumerate(stream)
            if isinstance(item, dict) and "MCID" in item
        }
        for face in tags:
            foot = _kids(pdf, face)[-1]
            inside = list(_walk(pdf, foot))
            marks = [kid for tag in inside for kid in tag["K"] if isinstance(kid, int)]
            if face is last or foot["S"] != "/NonStruct" or not places.keys() >= set(marks):
                continue
            if any(tag["S"] in ("/Form", "/Link") for tag in inside):
                continue
            face["K"].remove(foot.reference)
            for mark in marks:
                place = places[mark]
                stream[place - 1 : place + 1] = "/Artifact", pydyf.Dictionary(_RUNNING_FOOT)
                owner_of[mark] = "null"


def _backs_after_fronts(pdf: Any, faces: list[list[Tag]], sheets: list[PrintSheet]) -> None:
    """A card is read front then back, though its back is on the next page."""
    fronts: dict[int | None, Tag] = {}
    for tags, sheet in zip(faces, sheets, strict=True):
        for tag, placed in zip(tags, sheet.placed, strict=True):
            if not placed.back:
                fronts[placed.card] = tag
                continue
            front = fronts[placed.card]
            _referred_to(pdf, tag["P"])["K"].remove(tag.reference)
            siblings = _referred_to(pdf, front["P"])["K"]
            siblings.insert(siblings.index(front.reference) + 1, tag.reference)
            tag["P"] = front["P"]


def _order_headings(pdf: Any, document: Tag) -> None:
    """No heading skips a level, whichever template it came from."""
    level = 0
    for tag in _walk(pdf, document):
        if _HEADING.fullmatch(tag["S"]):
            level = min(int(tag["S"][2]), level + 1)
            tag["S"] = f"/H{level}"
            # WeasyPrint tags a heading's anonymous boxes as more headings.
            for inner in _walk(pdf, tag):
                if inner is not tag and _HEADING.fullmatch(inner["S"]):
                    inner["S"] = "/NonStruct"
