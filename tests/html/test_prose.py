import re
from html import escape
from random import Random

import pytest
import tinyhtml5

from generator.html.prose import BLANK, to_html


def bare(text):
    return re.sub(r' style="counter[^"]*"|\n(?=<)|(?<=>)\n', "", to_html(text))


@pytest.mark.parametrize(
    "text",
    [
        "<b>bold</b> <script>alert(1)</script> <!-- note -->",
        "*<b> &amp; &#60; &lt;",
        "[door]: locked\nand barred",
        "[map](javascript:alert(1)) ![x](file.png) <https://example.org> *",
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


def test_a_table_needs_no_blank_line_and_keeps_every_cell_in_its_column():
    html = bare("Roll:\n| d6 | Find |\n|---|---|\n|| rope | extra\n| 2 | a \\| b |\nDone")
    rows = [re.findall(r"<t[hd]>(.*?)</t", row) for row in html.split("<tr>")[1:]]
    assert rows == [["d6", "Find", ""], ["", "rope", "extra"], ["2", "a | b", ""]]
    assert html.startswith("<p>Roll:</p><table>") and html.endswith("</table><p>Done</p>")


def test_no_jumble_of_signs_loses_a_word_or_makes_a_foreign_tag():
    signs = [*"*_`\\|#>+-=[]()<&:!. ", "**", "\n", "\n", "\n\n", "\n  ", "\n- ", "\n    - "]
    signs += ["\n7. ", "\n|-|-|\n", "\n---\n", "\n> ", "\n# ", "___", "<b>", "]: ", "  \n"]
    ours = {"p", "em", "strong", "code", "ul", "ol", "li", "hr", "br", "blockquote"}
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
