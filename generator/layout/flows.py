"""What a template hands to the layout: parts, made of flows and cards.

See docs/look-up/templates.md.
"""

from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from generator.layout.markup import CONTINUED, FIT, has
from generator.layout.text import prepare_text
from generator.options import LARGE_PAPERS, PAPER_MM, AnyPaperSize
from generator.problems import KitbagError, Problem

LARGE_PAPER_SCALE = 1.4
"""How much larger type is on paper of twice the usual size. It still tightens as far."""
_PAGE = "{% call page(...) %} … {% endcall %}"
_MEASURED_ATTRIBUTES = (
    "data-spare",
    "data-grow",
    "data-pour",
    "data-optional",
    "data-measure",
    FIT,
)


@dataclass(frozen=True, eq=False)
class Flow:
    """Content for one face of a card or page, which continues on more if it must."""

    element: Element
    size: tuple[float, float]
    """Millimetres."""
    title: str
    source: int | None
    meant_faces: int
    """How many faces it is tightened to fit. 0 is as many as it takes."""
    type_sizes: tuple[float, float, float]
    """The least, usual and most, in points."""

    @property
    def main(self) -> Element:
        main = self.element.find("main")
        if main is None:
            message = f"the template of '{self.title}' has an <article> with no <main> in it"
            raise KitbagError(Problem(message, hint=f"Put the page's contents in {_PAGE}."))
        return main

    @property
    def later_header(self) -> Element | None:
        return self.element.find(f"header[@{CONTINUED}]")

    @property
    def footer(self) -> Element:
        return next(self.element.iterfind("footer"), Element("footer"))

    @property
    def give(self) -> float:
        return float(self.element.get("data-give", 1))

    @property
    def follows_paper(self) -> bool:
        """Whether it is a whole or half sheet, with the printer's margin inside it."""
        return not self.element.get("data-size", "portrait")[0].isdigit()

    @property
    def is_handout(self) -> bool:
        classes = self.element.get("class", "").split()
        return "handout" in classes and "prop-sheet" not in classes

    @property
    def needs_measuring(self) -> bool:
        """Whether it must be measured even if it fits as it is."""
        _, usual, most = self.type_sizes
        return most > usual or any(has(self.element, name) for name in _MEASURED_ATTRIBUTES)


@dataclass(frozen=True)
class CardFlows:
    front: Flow
    back: Flow | None
    filler: Flow | None
    """For the side that is left over when a card continues."""
    copies: int
    back_repeats: bool
    """Whether each continuation carries the back, or the back's faces follow the front's."""


@dataclass(frozen=True)
class Section:
    """A part of a paper. It starts on a fresh sheet."""

    pages: tuple[Flow, ...]
    cards: tuple[CardFlows, ...]
    two_sided: bool
    bookmark: str
    padding: Flow | None = None
    """For the reverse of a sheet that would otherwise be empty."""
    one_sided: bool = False
    """Whether its pages are to be cut up, so that each has only the padding behind it."""

    @property
    def flows(self) -> list[Flow]:
        """Those that are printed."""
        sides = (side for card in self.cards if card.copies for side in (card.front, card.back))
        return [*self.pages, *filter(None, sides)]

    def without_backs(self) -> "Section":
        """A back that goes on from its front, as a mission's does, becomes a card of its own."""
        cards = (
            replace(card, front=side, back=None)
            for card in self.cards
            for side in (card.front, None if card.back_repeats else card.back)
            if side
        )
        return replace(self, cards=tuple(cards))


def read_sections(body: Element, paper: AnyPaperSize) -> list[Section]:
    sections = []
    for part in body.iterfind("section[@data-part]"):
        if words := loose_text(part):
            message = f"a template prints text that is on no page: '{words[:40]}'"
            raise KitbagError(
                Problem(message, hint=f"Put it in {_PAGE}, or extend a stock template.")
            )
        prepare_text(part)
        pages = tuple(_flow(each, paper) for each in part.iterfind("article"))
        cards = tuple(_card(each, paper) for each in part.iterfind("div[@data-card]"))
        two_sided = any(page.element.get("data-sides") == "2" for page in pages)
        spare = part.find("div[@data-padding]/article")
        padding = None if spare is None else _flow(spare, paper)
        one_sided = part.find("div[@data-padding='every']") is not None
        bookmark = part.get("data-bookmark", "")
        sections.append(Section(pages, cards, two_sided, bookmark, padding, one_sided))
    return sections


def loose_text(part: Element) -> str:
    """The words of a part that are on no page or card."""
    loose = [part.text or ""]
    for child in part:
        if child.tag not in ("article", "style") and not {"data-card", "data-padding"} & set(
            child.attrib
        ):
            loose += child.itertext()
        loose.append(child.tail or "")
    return " ".join("".join(loose).split())


def _card(element: Element, paper: AnyPaperSize) -> CardFlows:
    flows = {each.get("data-side"): _flow(each, paper) for each in element.iterfind("article")}
    return CardFlows(
        front=flows["front"],
        back=flows.get("back"),
        filler=flows.get("filler"),
        copies=int(element.get("data-copies", 1)),
        back_repeats=element.get("data-back") == "repeat",
    )


def _flow(element: Element, paper: AnyPaperSize) -> Flow:
    least, usual, most = map(float, element.get("data-type", "9 10 10").split())
    size = element.get("data-size", "portrait")
    if paper in LARGE_PAPERS and size in ("portrait", "landscape") and most > usual:
        usual, most = usual * LARGE_PAPER_SCALE, most * LARGE_PAPER_SCALE
    source = element.attrib.pop("data-source", None)
    return Flow(
        element=element,
        size=_face_size(size, paper),
        title=element.get("data-title", ""),
        source=int(source) if source else None,
        meant_faces=int(element.get("data-faces", 1)),
        type_sizes=(least, usual, most),
    )


def _face_size(name: str, paper: AnyPaperSize) -> tuple[float, float]:
    short, long = PAPER_MM[paper]
    # A half sheet lies across upright paper, so that a long-edge flip keeps its back upright.
    named = {"portrait": (short, long), "landscape": (long, short), "half-sheet": (short, long / 2)}
    if name in named:
        return named[name]
    width, height = name.split("x")
    return float(width), float(height)
