"""What a PDF tells its viewer and its printer."""

from collections.abc import Callable
from typing import Any

import pydyf

from generator.layout.imposition import Imposed
from generator.pdf.tags import mend_tags
from generator.units import POINTS_PER_MM

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", None: "/Simplex"}


def finisher(imposed: Imposed) -> Callable[[Any, Any], None]:
    """For `write_pdf`, of a paper and of its fillable twin alike."""

    def finish(document: Any, pdf: Any) -> None:
        preferences = pdf.catalog.setdefault("ViewerPreferences", pydyf.Dictionary())
        preferences.update(PrintScaling="/None", Duplex=_DUPLEX[imposed.duplex])
        pages = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
        for page, sheet in zip(pages, imposed.sheets, strict=False):
            if bleed := sheet.bleed * POINTS_PER_MM:
                left, bottom, right, top = page["MediaBox"]
                page["BleedBox"] = pydyf.Array(page["MediaBox"])
                page["TrimBox"] = pydyf.Array(
                    (left + bleed, bottom + bleed, right - bleed, top - bleed)
                )
        mend_tags(pdf, pages, imposed.sheets)

    return finish
