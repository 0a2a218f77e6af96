"""A printed PDF, with fields added."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator.forms.blanks import PlacedBlank
from generator.forms.fields import Field, fields_of
from generator.forms.identity import PDF_KEY, Identity
from generator.forms.text_fit import FittedText, fit_text
from generator.forms.widgets import Widgets, form_fonts, identity_field, text_style

SMALLEST_TYPE = 9
SMALLEST_LARGE_PRINT = 16


class Twin:
    def __init__(self, about: Mapping[str, str], large_print: bool) -> None:
        self._about = about
        self._smallest = SMALLEST_LARGE_PRINT if large_print else SMALLEST_TYPE
        self._blanks: list[PlacedBlank] = []
        self._texts: dict[PlacedBlank, FittedText] = {}

    def add(self, blanks: Collection[PlacedBlank]) -> None:
        self._blanks += blanks
        self._texts |= {b: fit_text(b, self._smallest) for b in blanks if b.is_written}

    def draws(self, blank: PlacedBlank) -> bool:
        """Whether its field shows a value, which the page beneath must then leave out."""
        return bool(self._texts[blank].lines) if blank.is_written else blank.checked

    def on(self, printed: bytes, tags: Sequence[int]) -> bytes:
        """`tags` has, for each blank, the object number of its element in the tag tree."""
        file = BytesIO()
        with pikepdf.open(BytesIO(printed)) as pdf:
            fields, widgets = fields_of(self._blanks), Widgets(pdf, self._texts)
            identity = json.dumps(asdict(self._identity(fields)), separators=(",", ":"))
            hidden = identity_field(pdf, identity)
            form = Dictionary(
                Fields=[*(widgets.add(field) for field in fields), hidden],
                DR=Dictionary(Font=form_fonts(pdf)),
                DA=text_style(self._smallest),
            )
            pdf.Root.AcroForm = pdf.make_indirect(form)
            for blank, tag in zip(self._blanks, tags, strict=True):
                _annotate(widgets.of[blank])
                _tag(pdf, widgets.of[blank], pdf.get_object(tag, 0))
            _annotate(hidden)
            pdf.docinfo[PDF_KEY] = pdf.pages[0].obj[PDF_KEY] = pikepdf.String(identity)
            pdf.save(
                file,
                deterministic_id=True,
                fix_metadata_version=False,
                object_stream_mode=pikepdf.ObjectStreamMode.generate,
            )
        return file.getvalue()

    def _identity(self, fields: Sequence[Field]) -> Identity:
        groups = (field for field in fields if field.blanks[0].kind == "radio")
        about = self._about
        return Identity(
            format=int(about["format"]),
            game=about["game"],
            paper=about["paper"],
            kind=about["kind"],
            fields=len(fields),
            playbook=about.get("playbook", ""),
            legend=json.loads(about.get("legend", "{}")),
            missions_done=int(about["missions_done"]) if "missions_done" in about else None,
            made_from=about.get("made_from"),
            options={each.name: [blank.option for blank in each.blanks] for each in groups},
            continued={each.name: each.continues for each in fields if each.continues},
            start_ticked=[each.name for each in fields if each.blanks[0].starts_ticked],
        )


def _annotate(widget: pikepdf.Object) -> None:
    if "/Annots" not in widget.P:
        widget.P.Annots = Array()
    widget.P.Annots.append(widget)


def _tag(pdf: pikepdf.Pdf, widget: pikepdf.Object, parent: pikepdf.Object) -> None:
    """Puts a widget in the tag tree, where its blank is read."""
    page = widget.P
    reference = Dictionary(Type=Name.OBJR, Obj=widget, Pg=page)
    element = Dictionary(Type=Name.StructElem, S=Name.Form, P=parent, Pg=page, K=reference)
    element = pdf.make_indirect(element)
    parent.K = [element, *parent.K.as_list()]
    numbers = pdf.Root.StructTreeRoot.ParentTree.Nums
    widget.StructParent = key = int(numbers[-2]) + 1
    numbers.append(key)
    numbers.append(element)
