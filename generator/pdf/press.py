"""A draft to its finished files."""

import os
from xml.etree.ElementTree import Element

import tinyhtml5
from weasyprint import Document

from generator.documents import Draft, Printed
from generator.layout.compose import compose
from generator.layout.geometry import Geometry
from generator.pdf.complaints import complaints
from generator.pdf.limits import blaming_the_design, limited
from generator.pdf.offset import offset_problems
from generator.pdf.pictures import finish_pictures
from generator.pdf.typesetter import typesetter
from generator.pdf.writing import standalone_html, write_twins
from generator.problems import KitbagError


def press(draft: Draft, failed: frozenset[str] = frozenset()) -> Printed:
    # fontTools stamps each embedded font with this time, or else with the clock's.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    body = tinyhtml5.parse(f"<body>{draft.body}", namespace_html_elements=False).find("body")

    def lay_out(root: Element) -> tuple[Document, Geometry]:
        with limited(draft, root):
            return setter.lay_out(root, draft.icons)

    with complaints() as heard, blaming_the_design(draft):
        stamp = tuple(font.path.stat().st_mtime_ns for font in draft.fonts)
        with limited(draft):
            setter = typesetter(draft.css, draft.fonts, stamp)
        composed = compose(draft, body, lay_out)
        of_pictures = finish_pictures(draft, composed.laid_out, composed.root, failed)
        with limited(draft, composed.root):
            pdf, fillable = write_twins(composed.laid_out, draft, composed.imposed)
    # One malformed value, which a browser would skip, makes WeasyPrint give up on a whole SVG.
    given_up = {p.url for p in draft.pictures if any(p.url in each.said for each in heard)}
    if given_up - failed:
        return press(draft, failed | given_up)
    said = dict.fromkeys((*setter.complaints, *heard))
    problems = [complaint.problem(draft.title, setter.css, draft.sources) for complaint in said]
    problems += offset_problems(pdf, composed.faces, draft)
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise KitbagError(errors)
    return Printed(
        pdf=pdf,
        fillable=fillable,
        html=standalone_html(composed.root, draft),
        pages=len(composed.imposed.sheets),
        faces=composed.faces,
        duplex=composed.imposed.duplex,
        problems=(*problems, *of_pictures, *composed.notes),
        fitted=composed.fitted,
    )
