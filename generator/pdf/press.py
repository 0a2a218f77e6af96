"""A draft to its finished files."""

import os

import tinyhtml5

from generator.documents import Draft, Printed
from generator.layout.compose import compose
from generator.pdf.complaints import complaints
from generator.pdf.limits import blaming_the_design, limited
from generator.pdf.offset import offset_problems
from generator.pdf.typesetter import typesetter
from generator.pdf.writing import standalone_html, write_twins
from generator.problems import KitbagError


def press(draft: Draft) -> Printed:
    # fontTools stamps each embedded font with this time, or else with the clock's.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    body = tinyhtml5.parse(f"<body>{draft.body}", namespace_html_elements=False).find("body")
    with complaints() as heard, blaming_the_design(draft):
        stamp = tuple(font.path.stat().st_mtime_ns for font in draft.fonts)
        setter = limited(draft, typesetter)(draft.css, draft.fonts, draft.language, stamp)
        composed = compose(
            draft, body, limited(draft, setter.measure), limited(draft, setter.lay_out)
        )
        pdf, fillable = limited(draft, write_twins, composed.root)(
            composed.laid_out, draft, composed.imposed
        )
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
        problems=(*problems, *composed.notes),
        fitted=composed.fitted,
    )
