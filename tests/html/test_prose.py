import re
from html import escape
from random import Random

import pytest
import tinyhtml5

from generator.html.prose import BLANK, BOX, TICKED_BOX, to_html


def bare(text):
    return re.sub(r' style="counter[^"]*"|\n(?=<)|(?<=>)\n', "", to_html(text))


@pytest.mark.parametrize(
    "text",
    [
        "<b>bold</b> <script>alert(1)</script> <!-- note -->",
        "*<b> R&D; &nosuch; &#0; &#xE0F0; &amp",
        "[door]: locked\nand barred",
        "[map](javascript:alert(1)) ![x](file.png) *",
        "[Rage](1/day), [melee](+2), [Name](s) and [a](and/or)",
        "[map]: harbour.png\n[words][nowhere] [^1] [gm] ![[map.png]]",
        "{d6} :coin: ![](coin.svg)",
        r"C:\notes, D:\My Games\new\n1.txt, \\nas\notes, ..\new and maps\north.png",
        r"yes\no and \newline",
        "<brick> <bread/>",
        "Deal [X] damage to list[x] and a[ ]",
        "[X] damage",
        "~~~~ a ~~ b ~~ and x == y == z",
        "A. Smith was here.\nI. Claudius was not.",
        "a hard-wrapped line that gives\n+1 to the roll, and\n– as it happens – no more",
        "● ● ○",
        "o rope",
        "\ue0f0a\ue0ff b",
        "2*3*4 and 2 * 3 * 4, or 2**3**4, or x*y*z",
        "Rations* and water*",
        r"C:\new\maps and \\cellar\(old)",
        "don`t and won`t",
        "file_name_here and _lonely",
        "1944. The war goes on.",
        "#1 suspect",
        "# of players",
        "+ 1 to hit",
        "+ Wits",
        "- 2",
        "> 5 hits",
        ">10",
        "---",
        "-",
        "yes\n-",
        "yes\n=",
        "f*** and s***",
        "a | b\nc | d",
        "{{ 7 * 7 }} {% if x %}",
    ],
)
def test_what_is_not_markdown_prints_as_typed(text):
    assert to_html(text) == f"<p>{escape(text, quote=False)}</p>"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("*a* **b** _c_", "<p><em>a</em> <strong>b</strong> <em>c</em></p>"),
        ("**+1** (*or 2*3*)", "<p><strong>+1</strong> (<em>or 2*3</em>)</p>"),
        ("**a *b* c**", "<p><strong>a <em>b</em> c</strong></p>"),
        ("**S**trength", "<p><strong>S</strong>trength</p>"),
        ("*over\ntwo lines*", "<p><em>over\ntwo lines</em></p>"),
        (r"\*a\*", "<p>*a*</p>"),
        ("Pick:\n- a\n- b\nThen go.", "<p>Pick:</p><ul><li>a</li><li>b</li></ul><p>Then go.</p>"),
        ("• a", "<ul><li>a</li></ul>"),
        ("- a\n  - b\n- c", "<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>"),
        ("- a\n  and b", "<ul><li>a\nand b</li></ul>"),
        ("- a\n\n  more\n- b", "<ul><li><p>a</p><p>more</p></li><li><p>b</p></li></ul>"),
        ("- a\n2. b", '<ul><li>a</li></ul><ol><li value="2">b</li></ol>'),
        ("2. a\n6) b", '<ol><li value="2">a</li><li value="6">b</li></ol>'),
        ("1. a\n1. b", '<ol><li value="1">a</li><li value="2">b</li></ol>'),
        ("- 1. a\n- b", "<ul><li>1. a</li><li>b</li></ul>"),
        ("a\n-----\nb", "<p>a</p><hr><p>b</p>"),
        ("a\n* * *\nb", "<p>a</p><hr><p>b</p>"),
        ("## Key of C#\nb", '<p class="subhead">Key of C#</p><p>b</p>'),
        ("a\n> b\nc", "<p>a</p><blockquote><p>b</p></blockquote><p>c</p>"),
        ("a\n\n    b", "<p>a</p><p>b</p>"),
        ("Name: ____, __ of __", f"<p>Name: {BLANK * 4}, {BLANK * 2} of {BLANK * 2}</p>"),
        ("Sign:\n____", f"<p>Sign:</p><p>{BLANK * 4}</p>"),
    ],
)
def test_markdown_as_people_type_it(text, html):
    assert bare(text) == html


def signs(*lines):
    return '<ul class="signs">' + "".join(f"<li>{line}</li>" for line in lines) + "</ul>"


def bullets(*lines):
    return "<ul>" + "".join(f"<li>{line}</li>" for line in lines) + "</ul>"


def labels(*lines):
    pairs = (line.split(" ", 1) for line in lines)
    items = (f"""<li style="list-style-type:'{mark} '">{text}</li>""" for mark, text in pairs)
    return f"<ol>{''.join(items)}</ol>"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("Hurt:\n+ 1 Tough\n- 1 Wits", "<p>Hurt:</p>" + signs("+ 1 Tough", "- 1 Wits")),
        ("Hurt:\n- 1 Armour", "<p>Hurt:</p>" + signs("- 1 Armour")),
        ("+2 Luck\n-1 Armour\n− 1d4 Wits", signs("+2 Luck", "-1 Armour", "− 1d4 Wits")),
        ("+ Strong\n- Slow", signs("+ Strong", "- Slow")),
        ("- 2 ropes\n- 3 torches", signs("- 2 ropes", "- 3 torches")),
        ("- Curse\n  - **1** Luck", bullets("Curse" + signs("- <strong>1</strong> Luck"))),
        ("- 1 **Armour**", "<p>- 1 <strong>Armour</strong></p>"),
        ("■ Wall\n○ Door", signs("■ Wall", "○ Door")),
        ("- 2 ropes\n- a lamp\n- 3 torches", bullets("2 ropes", "a lamp", "3 torches")),
        ("- 2 ropes\n\n  wet\n- a lamp", bullets("<p>2 ropes</p><p>wet</p>", "<p>a lamp</p>")),
        ("+ rope\n+ lamp", bullets("rope", "lamp")),
        ("* 2 ropes\n* 3 torches", bullets("2 ropes", "3 torches")),
        ("- -1 Armour\n- +1 Luck", bullets("-1 Armour", "+1 Luck")),
    ],
)
def test_a_sign_is_a_bullet_only_where_its_neighbours_say_so(text, html):
    assert bare(text) == html


@pytest.mark.parametrize("bullet", ["●\t", "● ", "•\xa0\xa0", "\uf0b7\t", "\uf0b7 ", "·   ", "Ø\t"])
@pytest.mark.parametrize("indent", ["", "  ", "\t"])
def test_a_word_processors_bullets_make_a_list(bullet, indent):
    items = f"{indent}{bullet}Rope\n{indent}{bullet}2 lamps"
    assert bare(items) == bullets("Rope", "2 lamps")
    assert bare(f"Pick:\n{items}") == "<p>Pick:</p>" + bullets("Rope", "2 lamps")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("•\tA\no\tB\n§\tC\n•\tD", bullets("A" + bullets("B" + bullets("C")), "D")),
        ("a) Fight\nb) Flee", labels("a) Fight", "b) Flee")),
        ("(a) Fight\n(b) Flee", labels("(a) Fight", "(b) Flee")),
        ("I. Fight\nII. Flee", labels("I. Fight", "II. Flee")),
        ("а) Бей\nб) Беги", labels("а) Бей", "б) Беги")),
        ("h. Hide\ni. Idle\nj. Jump", labels("h. Hide", "i. Idle", "j. Jump")),
        ("- Choose\n   a. Fight", bullets("Choose" + labels("a. Fight"))),
        ("- A\n  i. B\n  ii. C\n- D", bullets("A" + labels("i. B", "ii. C"), "D")),
        (
            "1.\tA\na.\tB\ni.\tC\nb.\tD",
            f'<ol><li value="1">A{labels("a. B" + labels("i. C"), "b. D")}</li></ol>',
        ),
    ],
)
def test_lettered_lists_and_sub_lists_keep_their_marks(text, html):
    assert bare(text) == html


@pytest.mark.parametrize(
    "code",
    [r"\n", r" \n ", r"\r\n", "\\13\\", "<br>", "<BR/>", "<br />", "</br>", "<br>\n", "\u2028"],
)
def test_each_line_break_code_breaks_the_line(code):
    assert bare(f"Row twice.{code}then rest.") == "<p>Row twice.<br>then rest.</p>"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (r"A:\nRun\nB:\n2 steps", "<p>A:<br>Run<br>B:<br>2 steps</p>"),
        (r"Wait...\nthen go", "<p>Wait...<br>then go</p>"),
        (r"Open C:\notes \nThen go", r"<p>Open C:\notes<br>Then go</p>"),
        (r"a\n\nb", "<p>a</p><p>b</p>"),
        (r"Pick:\n- a\n- b", "<p>Pick:</p>" + bullets("a", "b")),
        (r"+ 2 Luck\n- 1 Armour", signs("+ 2 Luck", "- 1 Armour")),
        ("- a<br>b\n- c", bullets("a<br>b", "c")),
        (r"`\n <br> [ ] &amp;`", r"<p><code>\n &lt;br&gt; [ ] &amp;amp;</code></p>"),
        ("see [Capsize](rules/capsize.md).", "<p>see Capsize.</p>"),
        ('[**Oars**](https://example.org/a_(b)_c "Tip")', "<p><strong>Oars</strong></p>"),
        ("[A](#top) [B](My Notes.md) [Big C](big-c) [D](<a b.pdf>)", "<p>A B Big C D</p>"),
        ("[](https://example.org)", "<p>https://example.org</p>"),
        ("[A][1] and [b].\n\n[1]: https://example.org\n[B]: b.md", "<p>A and b.</p>"),
        ("[[Weir]] [[Weir|the weir]] [[Weir#Eels]]", "<p>Weir the weir Weir › Eels</p>"),
        ("[[Room #4]]", "<p>Room #4</p>"),
        ("<https://example.org/a_b_c>", "<p>https://example.org/a_b_c</p>"),
        ("~~two~~ three ==now==", "<p><s>two</s> three <mark>now</mark></p>"),
        ("a &amp; b&mdash;&#233; &lt;br&gt; &#42;c&#42;", "<p>a &amp; b—é &lt;br&gt; *c*</p>"),
        (r"\[a\](b.md) Go\!", "<p>[a](b.md) Go!</p>"),
        ("> [!tip] Row", "<blockquote><p><strong>Tip</strong> Row</p></blockquote>"),
        (
            "**\ue0f0a\ue0f1** \ue0f0*b*\ue0f1",
            "<p><strong>\ue0f0a\ue0f1</strong> \ue0f0<em>b</em>\ue0f1</p>",
        ),
        ("- [ ] a\n- [x] b", f'<ul class="ticks"><li>{BOX} a</li><li>{TICKED_BOX} b</li></ul>'),
        ("☐ a\n☑ b", f'<ul class="ticks"><li>{BOX} a</li><li>{TICKED_BOX} b</li></ul>'),
        ("Ammo [x][ ] [ ]", f"<p>Ammo {TICKED_BOX}{BOX} {BOX}</p>"),
        ("1. [ ] a", f'<ol><li value="1">{BOX} a</li></ol>'),
    ],
)
def test_text_pasted_from_other_programs(text, html):
    assert bare(text) == html


def test_a_tables_cell_holds_breaks_links_and_boxes():
    html = bare("| A | B | C |\n|-|-|-|\n| a<br>b\\nc | [[Weir\\|weir]] | [x] |")
    assert re.findall(r"<td>(.*?)</td>", html) == ["a<br>b<br>c", "weir", TICKED_BOX]


def test_a_table_needs_no_blank_line_and_keeps_every_cell_in_its_column():
    html = bare("Roll:\n| d6 | Find |\n|---|---|\n|| rope | extra\n| 2 | a \\| b |\nDone")
    rows = [re.findall(r"<t[hd]>(.*?)</t", row) for row in html.split("<tr>")[1:]]
    assert rows == [["d6", "Find", ""], ["", "rope", "extra"], ["2", "a | b", ""]]
    assert html.startswith("<p>Roll:</p><table>") and html.endswith("</table><p>Done</p>")


def test_no_jumble_of_signs_loses_a_word_or_makes_a_foreign_tag():
    signs = [*"*_`\\|#>+-=[]()<&:!. ", "**", "\n", "\n", "\n\n", "\n  ", "\n- ", "\n    - "]
    signs += ["\n7. ", "\n|-|-|\n", "\n---\n", "\n> ", "\n# ", "___", "<b>", "]: ", "  \n"]
    signs += [
        "<br>",
        "\\n ",
        "~~",
        "==",
        "[[",
        "]]",
        "\n●\t",
        "\n  a) ",
        "\n  b) ",
        "\n+ 1 ",
        "&amp;",
    ]
    ours = {"s", "mark", "p", "em", "strong", "code", "ul", "ol", "li", "hr", "br", "blockquote"}
    ours |= {"table", "thead", "tbody", "tr", "th", "td", "html", "head", "body"}
    for seed in range(1500):
        random = Random(seed)
        words = [f"w{n}w" for n in range(8)]
        text = "".join("".join(random.choices(signs, k=random.randrange(4))) + w for w in words)
        root = tinyhtml5.parse(to_html(text), namespace_html_elements=False)
        printed = "".join(root.itertext())
        assert re.findall(r"w\dw", printed) == words, text
        assert {element.tag for element in root.iter()} <= ours, text
        assert not re.search("[\ue001-\ue0ff\x02\x03]", printed), text
        assert printed.count("7") + len(root.findall(".//li[@value='7']")) == text.count("7"), text
