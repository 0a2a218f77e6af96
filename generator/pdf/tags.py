"""Mends WeasyPrint's tag tree, so that a screen reader reads the pages in a sensible order."""

import re
from collections.abc import Iterator, Sequence

import pydyf

from generator.layout.sheets import PrintSheet
from generator.pdf.private.painting import PaintedPage, Painter, Tag

_HEADING = re.compile(r"/H[1-6]")
_RUNNING_FOOT = {"Type": "/Pagination", "Subtype": "/Footer"}


class TagMender:
    """Takes a painter's pages a run at a time. A card's two sides must be in the same run."""

    def __init__(self, painter: Painter) -> None:
        self._look_up = painter.look_up
        self._level = 0

    def mend(self, pages: list[PaintedPage], sheets: Sequence[PrintSheet], is_last: bool) -> None:
        tops = [tag for page in pages for tag in page.tags]
        faces = [[tag for tag in self._kids(top) if tag["S"] == "/Art"] for top in tops]
        # A user's stylesheet can hide or rearrange faces, and then tags cannot be matched to them.
        if [len(tags) for tags in faces] == [len(sheet.placed) for sheet in sheets]:
            # The last footer stays, because it holds the credit.
            last = next((tags[-1] for tags in reversed(faces) if tags and is_last), None)
            for page, tags in zip(pages, faces, strict=False):
                self._skip_footers(page, [tag for tag in tags if tag is not last])
            self._backs_after_fronts(faces, sheets)
        for top in tops:
            self._order_headings(top)

    def untag(self, form: Tag) -> int:
        """Takes a stand-in widget's tag out of the tree, and gives the number of its parent."""
        parent = self._look_up(form["P"])
        parent["K"].remove(form.reference)
        # Objects are numbered by their place, so these two can only be emptied.
        self._look_up(form["K"][0]).clear()
        form.clear()
        return int(parent.number)

    def _kids(self, tag: Tag) -> list[Tag]:
        kids = (self._look_up(kid) for kid in tag["K"] if isinstance(kid, bytes))
        return [kid for kid in kids if "S" in kid]

    def _walk(self, tag: Tag) -> Iterator[Tag]:
        yield tag
        for kid in self._kids(tag):
            yield from self._walk(kid)

    def _skip_footers(self, page: PaintedPage, faces: list[Tag]) -> None:
        """Screen readers skip artifacts."""
        stream = page.operations
        places = {
            item["MCID"]: place
            for place, item in enumerate(stream)
            if isinstance(item, dict) and "MCID" in item
        }
        for face in faces:
            foot = self._kids(face)[-1]
            inside = list(self._walk(foot))
            marks = [kid for tag in inside for kid in tag["K"] if isinstance(kid, int)]
            if foot["S"] != "/NonStruct" or not places.keys() >= set(marks):
                continue
            if any(tag["S"] in ("/Form", "/Link") for tag in inside):
                continue
            face["K"].remove(foot.reference)
            for mark in marks:
                place = places[mark]
                stream[place - 1 : place + 1] = "/Artifact", pydyf.Dictionary(_RUNNING_FOOT)
                page.owners[mark] = "null"

    def _backs_after_fronts(self, faces: list[list[Tag]], sheets: Sequence[PrintSheet]) -> None:
        """A card is read front then back, though its back is on the next page."""
        fronts: dict[int | None, Tag] = {}
        for tags, sheet in zip(faces, sheets, strict=True):
            for tag, placed in zip(tags, sheet.placed, strict=True):
                if not placed.back:
                    fronts[placed.card] = tag
                    continue
                front = fronts[placed.card]
                self._look_up(tag["P"])["K"].remove(tag.reference)
                siblings = self._look_up(front["P"])["K"]
                siblings.insert(siblings.index(front.reference) + 1, tag.reference)
                tag["P"] = front["P"]

    def _order_headings(self, top: Tag) -> None:
        """No heading skips a level, whichever template it came from."""
        for tag in self._walk(top):
            if _HEADING.fullmatch(tag["S"]):
                self._level = min(int(tag["S"][2]), self._level + 1)
                tag["S"] = f"/H{self._level}"
                # WeasyPrint tags a heading's anonymous boxes as more headings.
                for inner in self._walk(tag):
                    if inner is not tag and _HEADING.fullmatch(inner["S"]):
                        inner["S"] = "/NonStruct"
