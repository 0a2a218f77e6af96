"""Paints only the sheets of a paper that have changed, to be looked at: no tags, and no fields."""

from collections.abc import Collection
from dataclasses import dataclass

from generator.documents import Draft, LayoutMemory
from generator.layout.compose import Composer
from generator.layout.looks import LookMemory
from generator.layout.sheets import in_runs
from generator.pdf.complaints import complaints
from generator.pdf.limits import blaming_the_design, limited
from generator.pdf.pictures import PrintedPictures
from generator.pdf.press import RUN_ELEMENTS, body_of, sheets_stand_alone
from generator.pdf.typesetter import DraftSetter


@dataclass(frozen=True)
class Sketch:
    pdf: bytes
    drawn: list[str]
    """The digest of the sheet on each of its pages."""
    memory: LayoutMemory
    fitted: bytes


def sketch(draft: Draft, looks: bytes, known: Collection[str]) -> Sketch | None:
    """Leaves out the `known` sheets. None where printing the whole paper would be no slower."""
    if not sheets_stand_alone(draft):
        return None
    with complaints() as heard, blaming_the_design(draft):
        setter, memory = DraftSetter(draft), LookMemory(looks)
        composer = Composer(draft, body_of(draft), setter.measure, memory)
        while True:
            sheets = composer.impose().sheets
            digests = composer.digests(sheets)
            new = {x: sheet for x, sheet in zip(digests, sheets, strict=True) if x not in known}
            if len(list(in_runs([*new.values()], RUN_ELEMENTS))) > 1:
                return None
            run = composer.assemble([*new.values()])
            document, geometry = setter.lay_out(run.root)
            if not (overflows := run.overflows(geometry)):
                break
            composer.refit(overflows)
        pictures = PrintedPictures(draft)
        pictures.put_into(document)
        pictures.finish()
        with limited(draft, run.root):
            pdf = document.write_pdf(uncompressed_pdf=True)
    if any(each.is_error for each in heard) or len(document.pages) != max(len(new), 1):
        return None
    return Sketch(pdf, [*new], LayoutMemory(digests, memory.stored()), composer.fitted())
