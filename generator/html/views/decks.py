"""The sizes that follow from the size of a deck's cards. The layout measures what is on them."""

from dataclasses import dataclass

from generator.model.card_sizes import CARD_MM, card_mm
from generator.options import PAPER_MM, PrintOptions
from generator.units import MM_PER_POINT

LARGE_POINTS = 16
USUAL_POINTS = 10
PICTURE_SHARE = 0.35
"""A picture's least height, as a share of the card's."""


@dataclass(frozen=True)
class CardSetting:
    """Type sizes for the `face` macro."""

    points: float
    largest: float
    # The stock macros do not read the rest, but users' copies of earlier ones do.
    title_points: float = 0.0
    centred: bool = False
    ornament: bool = False
    drop: float = 0.0
    picture: float = 0.0
    fits: bool = True


@dataclass(frozen=True)
class CardShape:
    """A deck's size. Lengths are millimetres."""

    name: str
    """As `data-size` takes it."""
    width: float
    height: float
    frame: float
    """From the cut to the frame."""
    large_print: bool

    @property
    def scale(self) -> float:
        """Its ornaments and type, against a poker card's."""
        poker = CARD_MM["poker"]
        return round(min((self.width * self.height / (poker[0] * poker[1])) ** 0.4, 1.9), 2)

    @property
    def lengths(self) -> dict[str, float]:
        """The variables of cards.css. Working them out there, for every card, is slow."""
        pad = 3 * self.scale
        return {
            "unit": self.scale,
            "frame": self.frame,
            "side": self.frame + pad,
            "end": self.frame + 2 * self.scale,
            "gap": 2.4 * self.scale,
            "pad": pad,
            "overhang": -pad,
            "middle": self.inner_height / 2 - pad,
            "picture": PICTURE_SHARE * self.inner_height,
            "label": 7.5 * max(self.scale, 1) * MM_PER_POINT,
        }

    @property
    def inner_height(self) -> float:
        return self.height - 2 * self.frame

    @property
    def text_width(self) -> float:
        return self.width - 2 * (self.frame + 3 * self.scale)

    @property
    def title_points(self) -> float:
        return LARGE_POINTS + 1 if self.large_print else max(self._scaled(13.5), 10.5)

    @property
    def front_type(self) -> CardSetting:
        return CardSetting(self._scaled(USUAL_POINTS), self._scaled(14.5))

    @property
    def back_type(self) -> CardSetting:
        return CardSetting(self._scaled(USUAL_POINTS), self._scaled(15))

    def front(self, title: str, subtitle: str, html: str, picture: float = 0.0) -> CardSetting:
        """For users' copies of earlier macros, which pass a bare name in place of the HTML."""
        points, alone = self.front_type.points, self.inner_height / 2 * (not html.strip())
        if title or subtitle or picture or "<" in html:
            return CardSetting(points, points, self.title_points, drop=alone / 8, picture=alone)
        points = self._scaled(13)
        return CardSetting(points, points, centred=True, ornament=True, drop=self.inner_height / 5)

    def back(self, html: str) -> CardSetting:
        """For users' copies of earlier macros. The layout drops a plaque that does not fit."""
        is_plain = html.count("<p") <= 1 and "<li" not in html and "<table" not in html
        return CardSetting(self._scaled(12), self._scaled(12), centred=is_plain, ornament=True)

    def _scaled(self, points: float) -> float:
        """The size that suits this card as `points` suits a poker card."""
        return max(round(2 * points * self.scale) / 2, USUAL_POINTS)


def card_shape(size: str, options: PrintOptions) -> CardShape:
    if sides := card_mm(size):
        return CardShape(f"{sides[0]:g}x{sides[1]:g}", *sides, 3.2, options.large_print)
    # A half sheet reaches the paper's edge, so its frame must stand where a printer can print.
    width, height = PAPER_MM[options.paper]
    return CardShape(size, width, height / 2, 9, options.large_print)
