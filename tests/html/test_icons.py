"""Icons in drafted HTML, and what the loader says about them."""

import re
from html import unescape

import pytest
from PIL import Image

from generator.html.draft import Drafter
from generator.html.icons import Icons, as_typed
from generator.icons.colours import as_icon, in_grey
from generator.icons.dice import dice_icon
from generator.icons.icon import Icon
from generator.icons.library import built_in
from generator.icons.symbols import _LOOKS, symbol_icon
from generator.load.convert.fonts import printable_with
from generator.model.icons import OwnIcon, has_icon
from generator.model.theme import Theme
from generator.options import PrintOptions
from generator.papers.plan import plan
from generator.sources import load

GAME = "title: Tiny\ntimers: {sizes: []}\n"


def svg(shapes):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{shapes}</svg>'


def triangle(fill, top=20):
    return f'<path fill="{fill}" d="M256 {top} 490 490H20z"/>'


def shown(html):
    """With each icon as its text alternative in angle quotes."""
    return unescape(re.sub(r'<img class="icon[^>]* alt="([^"]*)"[^>]*>', r"‹\1›", html))


def drawn(html):
    return shown(Icons((), ink_saver=False).draw(html))


@pytest.fixture
def game(workdir):
    def write(text="", **files):
        for name, content in {"game_yaml": GAME + text, **files}.items():
            file = workdir / "tiny" / ".".join(name.rsplit("_", 1))
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(content, "utf-8")
        return load(["tiny"])

    return write


def drafts(loaded, **options):
    assert loaded.problems == ()
    (kit,), options = loaded.kits, PrintOptions(**options)
    return {paper.name: Drafter(kit, options).draft(paper) for paper in plan(kit, options)}


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Take {sword}, or :Skull:.", "Take ‹sword›, or ‹Skull›."),
        ("{Sword Cross}{sword_cross}", "‹Sword Cross›‹sword_cross›"),
        ("2:heart::heart:", "2‹heart›‹heart›"),
        ("{D20} {d%} {dF} {d7} {2d6+1}", "‹D20› ‹d%› ‹dF› ‹d7› ‹2d6›+1"),
        ("♥️ 👍🏽 1️⃣ 🧙‍♂️", "‹♥️› ‹👍🏽› ‹1️⃣› ‹🧙‍♂️›"),
        ("→ ↔️ ✓ ©️", "→ ↔ ✓ ©"),
        ("<code>{sword} ♥</code>", "<code>{sword} ‹♥›</code>"),
        ('<p title="{d6} :sword: {n}">', '<p title="d6 sword {n}">'),
        ("![{sword}](x.svg)", "![‹sword›](x.svg)"),
    ],
)
def test_what_becomes_an_icon(typed, printed):
    assert drawn(typed) == printed


@pytest.mark.parametrize(
    "text",
    [
        "10:30:45",
        "a:sword:c",
        "1:d6:2",
        "std::map::key",
        "Note: key: value",
        ":nothing-like-it: {nothing-like-it} {d0} {}",
        "<style>p{sword}</style>",
        '<p data-value="{sword}">',
    ],
)
def test_what_stays_text(text):
    assert drawn(text) == text


def test_a_players_words_stay_as_typed(game):
    typed = "{sword} :skull: ![a](b.svg)"
    assert drawn(as_typed(f"{typed} ♥️ 1️⃣")) == f"{typed} ♥️ 1️⃣"
    loaded = game(
        diver_yaml='playbook: Diver\nfacts: {Motto: "", Purse: "3 {sack}"}',
        ada_yaml=f'character: Ada\nplaybook: Diver\nfacts: {{Motto: "{typed}"}}',
    )
    body = shown(drafts(loaded)["character-ada"].body)
    assert typed in body
    assert "3 ‹sack›" in body


def test_every_symbol_has_a_drawing_and_is_in_no_bundled_font():
    assert all(symbol_icon(symbol) for symbol in _LOOKS)
    in_fonts = printable_with(Theme().fonts.body)
    # Pango takes this one from the machine's emoji font, though a bundled font has it.
    assert [symbol for symbol in _LOOKS if ord(symbol) in in_fonts] == ["❌"]


def test_symbols_that_mean_different_things_look_different():
    symbols = "♠♤♥♡♦♢♣♧★☆☐☑☒⚀⚁⚂⚃⚄⚅●○■□◆◇▲△▼▶◀♔♕♖♗♘♙♚♛♜♝♞♟🔴🔵🟢⬅⬆⬇➡"
    assert len({symbol_icon(each).key for each in symbols}) == len(symbols)
    dice = ["d4", "d6", "d8", "d10", "d12", "d20", "d100", "d%", "dF", "d3", "2d6", "8d6", "9d6"]
    assert len({dice_icon(each).key for each in dice}) == len(dice)


@pytest.mark.parametrize(
    ("shapes", "one_colour", "paths"),
    [
        (triangle("#c90"), True, 1),
        ('<path d="M1 1 9 9H1z"/><g fill="#000"><path d="M2 2 9 9H2z"/></g>', True, 2),
        ('<path d="M0 0h512v512H0z"/>' + triangle("#fff"), True, 1),
        ('<path d="M0 0h512v512H0z" fill-opacity="0"/>' + triangle("#fff"), True, 2),
        ('<path d="M0 0h512v512H0z" fill="blue"/>' + triangle("#fff"), False, 2),
        (triangle("#000") + triangle("#fff", 200), False, 2),
        (triangle("url(#shade)"), False, 1),
    ],
)
def test_which_drawings_take_the_texts_colour(shapes, one_colour, paths):
    icon = as_icon(Icon(svg(shapes).encode()))
    assert (icon.one_colour, icon.data.count(b"<path")) == (one_colour, paths)


def test_the_ink_saver_has_own_icons_in_grey(game, workdir):
    (workdir / "tiny").mkdir()
    Image.new("RGB", (64, 64), "red").save(workdir / "tiny/gem.png")
    loaded = game(
        "icons: {flag: flag.svg, gem: gem.png}",
        a_yaml="sheet: A\nblocks: {text: '{flag}{gem}'}",
        flag_svg=svg(triangle("red") + triangle("blue", 200)),
    )
    flag, gem = drafts(loaded, ink_saver=True)["a"].icons
    assert re.findall(rb'fill="([^"]*)', flag.data) == [b"rgb(76,76,76)", b"rgb(28,28,28)"]
    assert gem == in_grey(drafts(loaded)["a"].icons[1])
    assert gem.data[25] == 4  # A PNG's colour type: grey, with transparency.


def test_a_decks_icons_come_before_the_games_and_those_before_the_set(game):
    papers = drafts(
        game(
            "icons: {Sword: axe, hp: {file: ♥, alt: health}}",
            a_yaml="deck: A\nicons: {sword: d8}\ncards: ['{sword} {hp}']",
            b_yaml="deck: B\ncards: ['{sword}']",
        )
    )
    assert papers["deck-a"].icons == (built_in("d8"), symbol_icon("♥"))
    assert "‹sword› ‹health›" in shown(papers["deck-a"].body)
    assert papers["deck-b"].icons == (built_in("axe"),)


def test_templates_can_ask_for_an_icon():
    icons = Icons((), ink_saver=False)
    assert [shown(icons.icon(name)) for name in ("Hook", "{d6}", "★")] == ["‹Hook›", "‹d6›", "‹★›"]
    assert icons.icon("nothing-like-it") is icons.icon("") is None
    own = {"Oil can": OwnIcon(file="water", drawing=built_in("water"))}
    assert (has_icon("oil-can", own), has_icon("oil-can", {})) == (True, False)


def test_an_unknown_name_gets_one_note_at_its_line(game):
    loaded = game(
        "labels: {uses: '{n} uses'}",
        a_yaml="deck: A\ncards:\n  - text: |\n      `{code}` :nope:\n      Take {swrod}.\n"
        "  - text: And {Swrod}",
    )
    (note,) = loaded.problems
    assert (note.severity, note.position.line, note.position.column) == ("note", 5, 12)
    assert note.hint.startswith("Did you mean {sword}?")


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("![a](../out.svg)", "outside this source's folder"),
        ("![a](https://example.com/a.png)", "never uses the network"),
        ("![a](gone.svg)", "there is no picture 'gone.svg'"),
    ],
)
def test_a_picture_in_text_follows_the_rules_of_pictures(game, workdir, written, message):
    (workdir / "out.svg").write_text(svg(triangle("red")))
    text = f"deck: A\ncards:\n  - text: |\n      `![b](code.svg)`\n      Pay {written}."
    (error,) = game(a_yaml=text).problems
    assert message in error.message
    assert (error.severity, error.position.line, error.position.column) == ("error", 5, 11)


def test_an_alias_for_no_icon_is_an_error(game):
    (error,) = game("icons: {oil: watter}").problems
    assert (error.severity, error.hint[:21]) == ("error", "Did you mean 'water'?")


def test_a_picture_in_text_is_found_from_its_own_file(game, workdir):
    deck = "deck: {}\ncards: [{{text: 'Pay ![*a* coin](my%20coin.svg \"Coin\").'}}]"
    files = {"a/deck_yaml": deck.format("A"), "a/my coin_svg": svg(triangle("red"))}
    files |= {"b/deck_yaml": deck.format("B"), "b/my coin_svg": svg(triangle("blue"))}
    loaded = game(**files)
    a, b = drafts(loaded).values()
    assert "Pay ‹a coin›." in shown(a.body)
    assert (b"red" in a.icons[0].data, b"blue" in b.icons[0].data) == (True, True)
    assert (workdir / "tiny/a/my coin.svg").resolve() in loaded.files


def test_players_get_no_drawing_that_only_secrets_use(game):
    papers = drafts(
        game(
            "icons: {mole: mole.svg}",
            a_yaml="deck: A\ncards:\n  - text: '{d6} [gm: {mole} ![x](map.svg)]'\n    gm: '{bomb}'",
            mole_svg=svg(triangle("red")),
            map_svg=svg(triangle("blue")),
        )
    )
    players, gm = papers.values()
    assert players.icons == (built_in("d6"),)
    assert len(gm.icons) == 4


def test_a_running_head_is_not_cut_within_an_icon(game):
    title = "The long and winding title of a {sword cross} sheet"
    (draft,) = drafts(game(a_yaml=f"sheet: {title}\nblocks: {{text: Hello}}")).values()
    assert "title of a…" in draft.body
    assert "{sword" not in draft.body
