"""Loads WeasyPrint, which is slow, only when there is something to print."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module

from generator.documents import Draft, Printed
from generator.problems import KitbagError, Problem


def load_engine() -> None:
    if "weasyprint" not in sys.modules:
        import_weasyprint()
    import_module("generator.pdf.press")


def import_weasyprint() -> None:
    from generator.pipeline.printing.pango import find_folder, libraries_from, pango_advice

    refusals: list[str] = []
    try:
        # Without Pango, WeasyPrint prints advice of its own and raises OSError.
        with (
            redirect_stdout(io.StringIO()),
            redirect_stderr(io.StringIO()),
            libraries_from(find_folder(refusals)),
        ):
            import_module("weasyprint")
    except OSError:
        trouble = f"but {refusals[0]}" if refusals else "and cannot find it"
        message = f"Kitbag needs the Pango library to set text, {trouble}"
        raise KitbagError(Problem(message, hint=pango_advice(sys.platform))) from None


def press(draft: Draft, to_sketch_from: bool = False) -> Printed:
    load_engine()
    from generator.pdf import press

    return press.press(draft, to_sketch_from)
