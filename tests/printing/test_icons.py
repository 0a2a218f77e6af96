"""Icons in finished files."""

import json
import os
import re
import shutil
import subprocess
from io import BytesIO

import pdfplumber
import pikepdf
import pytest

from tests.conftest import spawn
from tests.pdfs import pictures_of, text_of

SYMBOLS = "♠ ♥ ♡ ★ ☆ ◇ ☐ ☑ ✓ ○ ● ⚀ ⚅ → ➡️ ↔️ ▲ ♞ ♘ ⚔️ 👍🏽 1️⃣ ❌ 🔴"


def sheet(text, title="Notes", more=""):
    quoted = json.dumps(text, ensure_ascii=False)
    return f"sheet: {json.dumps(title)}\nblocks:\n  - text: {quoted}\n{more}"


def dictionaries(pdf, key, value):
    found = (each for each in pdf.objects if isinstance(each, pikepdf.Dictionary | pikepdf.Stream))
    return [each for each in found if each.get(key) == value]


def test_five_hundred_uses_are_stored_once_and_none_is_lost(printed):
    words = [f"w{number}x" for number in range(500)]
    paper = printed(sheet(" ".join(f"{w} {{sword}}," for w in words), "{sword}"), large_print=True)
    assert paper.pages > 1
    assert re.findall(r"w\d+x", text_of(paper.pdf)) == words
    with pikepdf.open(BytesIO(paper.pdf)) as pdf:
        assert len(dictionaries(pdf, "/Subtype", "/Form")) == 1
        assert "Pictogrammers" in str(pdf.docinfo["/Icons"])
    assert len(re.findall(r'alt="sword"[^>]*>,', paper.html)) == 500
    assert (paper.html.count("base64"), paper.html.count("Pictogrammers")) == (1, 1)


def test_an_icon_takes_the_colour_of_its_text(printed, tmp_path):
    (tmp_path / "templates/css").mkdir(parents=True)
    (tmp_path / "templates/css/custom.css").write_text("h1{color:#f00}main p{color:#00f}")

    def has_colours(title, text):
        (picture,) = pictures_of(printed(sheet(text, title)).pdf, 100)
        colours = {colour for _, colour in picture.getcolors(10**6)}
        return (255, 0, 0) in colours, (0, 0, 255) in colours

    assert has_colours("{square}", "{square}") == (True, True)


def test_an_icon_does_not_move_lines_apart(printed):
    def last_word_height(text):
        with pdfplumber.open(BytesIO(printed(sheet(f"a {text}  \n" * 9 + "end")).pdf)) as pdf:
            return pdf.pages[0].search("end")[0]["top"]

    assert last_word_height("{d20} {sword}") == pytest.approx(last_word_height("b"), abs=0.1)


def test_icons_read_as_their_names_where_only_text_can_go(printed):
    more = '  - {title: "Roll {d6}", fields: [{name: "Gold :sack:", value: "3 {sack}"}]}'
    paper = printed(sheet("Take {skull}.", "Blades {sword}", more))
    with pikepdf.open(BytesIO(paper.fillable)) as pdf, pdf.open_outline() as outline:
        (top,) = outline.root
        assert [top.title, top.children[0].title] == ["Blades sword", "Roll d6"]
        assert pdf.docinfo["/Title"] == "Blades sword"
        field = pdf.Root.AcroForm.Fields[0]
        assert (field.TU, field.V) == ("Gold sack", "3 sack")
        assert str(field.T).endswith("gold-sack")
        alts = [str(each.Alt) for each in dictionaries(pdf, "/S", "/Figure")]
        assert ("skull" in alts, alts.count("sack")) == (True, 1)


def test_symbols_print_the_same_with_no_system_font(kitbag, workdir):
    (workdir / "suits.csv").write_text(f"title,text\nSeven ♥,{SYMBOLS}\n", "utf-8")
    (workdir / "fonts.conf").write_text(f"<fontconfig><cachedir>{workdir}</cachedir></fontconfig>")
    build = ("build", "suits.csv", "--strict", "--jobs", "1", "--out")
    usual = kitbag(*build, "usual")
    bare = spawn(*build, "bare", env=os.environ | {"FONTCONFIG_FILE": str(workdir / "fonts.conf")})
    assert "warning" not in usual.err + bare.communicate()[1]
    assert usual.status == bare.returncode == 0
    (one,), (other,) = ((workdir / out).rglob("*.pdf") for out in ("usual", "bare"))
    assert pictures_of(one, 100) == pictures_of(other, 100)


@pytest.mark.skipif(not shutil.which("verapdf"), reason="veraPDF is not on PATH")
def test_pdf_ua(printed, tmp_path):
    more = '  - {title: "{d6}", fields: [{name: "{sack}", value: "3 {sack}"}]}'
    paper = printed(sheet(f"{{sword}} {SYMBOLS}", "{skull}", more))
    files = [tmp_path / "plain.pdf", tmp_path / "twin.pdf"]
    for file, data in zip(files, (paper.pdf, paper.fillable), strict=True):
        file.write_bytes(data)
    command = ["verapdf", "--flavour", "ua1", "--format", "text", *files]
    assert subprocess.run(command, capture_output=True, check=False).stdout.count(b"PASS ") == 2


def test_the_command_says_what_to_type(kitbag):
    found = kitbag("icons", "Sword")
    assert (found.status, found.out.split()[0]) == (0, "{sword}")
    assert "{sword-cross}" in found.out
    assert "{d20}" in kitbag("icons", "dice").out
    missed = kitbag("icons", "swrod")
    assert (missed.status, "Did you mean {sword}?" in missed.err) == (1, True)


def test_an_amount_stays_on_the_line_of_its_icon(printed):
    text = " ".join(f"{'w' * (n % 7)} 12 {{sack}}" for n in range(150))
    with pdfplumber.open(BytesIO(printed(sheet(text)).pdf)) as pdf:
        page = pdf.pages[0]
        amounts = page.search("12")
        assert len(amounts) == 150
        room = page.width - min(word["x0"] for word in page.extract_words())
        assert all(room - each["x1"] > each["bottom"] - each["top"] for each in amounts)
