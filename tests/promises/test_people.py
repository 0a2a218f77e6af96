"""A path's people, portraits and secret maps reach those who should have them, and nobody else."""

import re
from base64 import b64decode

import pytest

from tests.promises.marking import drawn_words, marked_picture
from tests.promises.printing import draft_all, sure_text

GAME = {"game.yaml": "title: T\ntimers: {sizes: []}"}
PICTURES = {f"{word}.svg": marked_picture(word) for word in ("mask", "skull", "hound", "vault")}
PATH = """
path: P
npcs:
  - {name: Abbot, text: Kindly., picture: mask.svg, gm: {name: Death, picture: skull.svg}}
  - {name: Baker, text: Floury., gm: A spy.}
  - {name: Cook, text: Greasy.}
  - {name: Dyer, text: Blue.}
missions:
  - title: One
    npcs: [Abbot]
    gm: {npcs: [Baker], picture: vault.svg, enemies: {name: Dog, picture: hound.svg}}
  - {title: Two, spoiler: yes, npcs: [Cook, {name: Abbot, gm: He is tired.}]}
"""


@pytest.fixture
def papers(folder):
    _, drafted = draft_all(folder({**GAME, **PICTURES, "p.yaml": PATH}))
    return {(each.paper.audience, each.paper.name): each.draft for each in drafted}


def shown(draft):
    """Its words, and those that its pictures spell."""
    drawings = re.findall(r'src="data:image/svg\+xml;base64,([^"]*)', draft.body)
    return sure_text(draft) + " ".join(drawn_words(b64decode(each).decode()) for each in drawings)


def those_in(draft, words):
    return " ".join(word for word in words.split() if word in shown(draft))


WORDS = "abbot baker cook dyer death spy tired mask skull hound vault"


@pytest.mark.parametrize(
    ("paper", "words"),
    [
        (("players", "npcs-p"), "abbot dyer mask"),
        (("players", "briefings-p"), "abbot"),
        (("gm", "sealed-briefings-p"), "abbot cook"),
        (("gm", "sealed-npcs-p"), "baker cook death skull hound"),
        (("gm", "npcs-p-gm"), "abbot baker cook dyer death spy mask skull"),
        (("gm", "secret-maps-p"), "vault"),
        (("gm", "missions-p"), "abbot baker cook death spy tired skull hound vault"),
    ],
)
def test_each_paper_shows_just_its_own(papers, paper, words):
    assert those_in(papers[paper], WORDS) == words


def test_a_long_credit_gets_a_card_among_the_people(folder):
    credit = "With thanks to everyone who has ever drawn a face for us. " * 5
    files = {"game.yaml": f"title: T\ncredit: {credit}", "p.yaml": "path: P\nnpcs: [Abbot]"}
    (cards,) = (each for each in draft_all(folder(files))[1] if each.paper.name == "npcs-p")
    assert credit.strip().lower() in sure_text(cards.draft)


def test_a_mission_with_only_leads_is_still_a_form(folder):
    path = "path: P\nmissions: [{title: One, gm: {leads: Two}}, Two]"
    _, drafted = draft_all(folder({**GAME, "p.yaml": path}))
    (cards,) = (each.draft for each in drafted if each.paper.name == "missions-p")
    assert 'data-field="one-gm-enemy-1"' in cards.body
    assert re.search(r"leads to\s+2\s+two", sure_text(cards))
