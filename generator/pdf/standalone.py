"""The finished document as an HTML file, for a browser."""

from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

from generator.documents import FONTS_FOLDER, Draft
from generator.layout.markup import clone
from generator.pdf.complaints import MARKS
from generator.pdf.typesetter import font_rules

# A stranger's template may hold a script or a link, and must not run it in the user's browser.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src 'self' file:"
_KEEP_FILLS = "\nhtml{print-color-adjust:exact;-webkit-print-color-adjust:exact}\n"


def standalone_html(root: Element, draft: Draft) -> str:
    page = clone(root)
    for element in page.iter():
        if isinstance(element.tag, str):
            element.tag = element.tag.rpartition("}")[2]
    fonts = font_rules(draft.fonts, lambda font: f"../../../{FONTS_FOLDER}/{quote(font.path.name)}")
    style = Element("style")
    style.text = _KEEP_FILLS + fonts + MARKS.sub("", draft.css).replace("</", "<\\/")
    head = page[0]
    head.insert(1, Element("meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY}))
    head.insert(2, style)
    return f"<!DOCTYPE html>\n{tostring(page, encoding='unicode', method='html')}\n"
