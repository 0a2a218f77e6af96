"""The sizes that follow from the size of a deck's cards. The layout measures what is on them."""

from dataclasses import dataclass

from generator.blocks.picture import Picture
from generator.model.card_sizes import CARD_MM, card_mm
from generator.options import PAPER_MM, PrintOptions
from generator.units import MM_PER_POINT

LARGE_POINTS = 16
USUAL_POINTS = 10
PICTURE_SHARE = 0.35
"""The most height of a picture among a card's blocks, as a share of the card's."""
ART_SHARE = 0.27
"""The least height of a card's art, unless the card is full."""
MOST_CROPPED = 0.12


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
        pad, grown = 3 * self.scale, max(self.scale, 1)
        return {
            "unit": self.scale,
            "frame": self.frame,
            **self._margins(pad, 2 * self.scale),
            "gap": 2.4 * self.scale,
            "middle": self.inner_height / 2 - pad,
            "picture": PICTURE_SHARE * self.inner_height,
            "label": 7.5 * grown * MM_PER_POINT,
            "small-label": 7.02 * grown * MM_PER_POINT,
            "number": 15 * grown * MM_PER_POINT,
            "head": 11.2 * grown,
            "inner-width": self.width - 2 * self.frame,
            "inner-height": self.inner_height,
            "clock": min(0.32 * self.inner_height, 34),
            "art": self.least_art,
        }

    @property
    def other_lengths(self) -> dict[str, dict[str, float]]:
        """Those that differ on a card of some class."""
        return {
            "motto": self._margins(3 * self.scale + 1.8, 2 * self.scale + 1.6),
            "tight": self._margins(2 * self.scale, 1.4 * self.scale) | {"gap": 1.3 * self.scale},
        }

    def _margins(self, pad: float, below: float) -> dict[str, float]:
        return {"pad": pad, "overhang": -pad, "side": self.frame + pad, "end": self.frame + below}

    @property
    def inner_height(self) -> float:
        return self.height - 2 * self.frame

    @property
    def text_width(self) -> float:
        return self.width - 2 * (self.frame + 3 * self.scale)

    @property
    def least_art(self) -> float:
        return ART_SHARE * self.inner_height

    @property
    def largest_disc(self) -> float:
        """The room for the disc that an icon is drawn in."""
        return round((0.36 if self.is_wide else 0.95) * self.text_width, 1)

    @property
    def is_wide(self) -> bool:
        """Whether its art stands beside its text."""
        return self.width > 1.2 * self.height and not (self.large_print and self.width < 120)

    @property
    def foot_letters(self) -> int:
        """About as many as two lines of its foot hold."""
        return int(self.width / (2.2 if self.large_print else 1))

    def is_filled_by(self, picture: Picture) -> bool:
        """Whether the picture is so near its shape that it may be cropped to cover it."""
        return abs(picture.aspect * self.height / self.width - 1) < MOST_CROPPED

    def back_picture_height(self, picture: Picture) -> float:
        return round(min(0.6 * self.text_width / picture.aspect, 0.36 * self.inner_height), 1)

    @property
    def title_points(self) -> float:
        return LARGE_POINTS + 1 if self.large_print else max(self._scaled(13.5), 10.5)

    @property
    def front_type(self) -> CardSetting:
        return self.type_up_to(14.5)

    @property
    def picture_type(self) -> CardSetting:
        """For a face that is all picture. With one size, the layout leaves it as it is."""
        return self.type_up_to(USUAL_POINTS)

    def type_up_to(self, points: float) -> CardSetting:
        return CardSetting(self._scaled(USUAL_POINTS), self._scaled(points))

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
