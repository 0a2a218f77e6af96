"""An SVG keeps what is seen, and nothing else."""

from xml.etree.ElementTree import fromstring

import pytest

from generator.load.convert.pictures.svg import read_svg

SPACES = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
)
TEXT = '<text x="10" y="50" font-size="8">trapdoor</text>'
DRAW_IO = """<switch><foreignObject width="100%" height="100%"
 requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility">
<div xmlns="http://www.w3.org/1999/xhtml" style="display: flex; align-items: unsafe center;
 justify-content: unsafe center; width: 98px; height: 1px; padding-top: 50px; margin-left: 21px;">
<div style="font-size: 0px; text-align: center;"><div style="font-size: 12px; color: light-dark(
#102030, #fff);">{}</div></div></div></foreignObject>
<text x="70" y="54">The old...</text></switch>"""


def read(inside, on_root="", before=""):
    return read_svg(
        f'{before}<svg {SPACES} viewBox="0 0 200 100" {on_root}>{inside}</svg>'.encode()
    )


def text_with(attributes):
    return TEXT.replace("<text", f"<text {attributes}")


def elements(drawing, tag):
    return fromstring(drawing.data).findall(f".//{{*}}{tag}")


UNSEEN = [
    f'<g display="none">{TEXT}</g>',
    f'<g inkscape:label="GM" style="opacity:1; DISPLAY : None">{TEXT}</g>',
    f'<style>.st3{{display:none}} .st4{{display:inline}}</style><g class="st3">{TEXT}</g>',
    "<style>* > * {opacity: 0 !important}</style>" + text_with('style="opacity: 1"'),
    f"<style>@media print {{ text {{ visibility: hidden }} }}</style>{TEXT}",
    f"<style>:root {{ --gm: none }} text {{ display: var(--gm) }}</style>{TEXT}",
    f'<g visibility="hidden"><g>{TEXT}</g></g>',
    f'<g visibility="collapse">{TEXT}</g>',
    f'<g style="opacity:0.0">{TEXT}</g>',
    f'<g fill-opacity="0">{TEXT}</g>',
    text_with('fill="none"'),
    text_with('fill="rgba(0, 0, 0, 0)"'),
    TEXT.replace('"8"', '"0"'),
    '<text y="9">Hall <tspan visibility="hidden">trapdoor</tspan></text>',
    '<text y="9" visibility="hidden">trapdoor <tspan visibility="visible">Hall</tspan></text>',
    f"<defs>{TEXT}</defs>",
    f'<symbol id="a">{TEXT}</symbol><use href="#a" display="none"/>',
    f'<symbol id="a"><g opacity="0">{TEXT}</g></symbol><use href="#a"/>',
    f'<g id="a" display="none">{TEXT}</g><use href="#a"/>',
    f'<g display="none">{TEXT}<path id="a" d="M0 0h9"/></g><use href="#a"/>',
    f'<pattern id="a">{TEXT}</pattern><g fill="url(#a)"/>',
    f'<switch><path d="M0 0h9"/>{TEXT}</switch>',
    f'<g transform="translate(300)">{TEXT}</g>',
    f'<g transform="matrix(1 0 0 1 0 -90)">{TEXT}</g>',
    '<text x="-90" y="9" font-size="8"><tspan x="-90" y="9">trapdoor</tspan></text>',
    f'<symbol id="b"/><defs><g id="a">{TEXT}</g></defs><use href="#a" y="200"/>',
    "<title>trapdoor</title><desc>trapdoor</desc><metadata>trapdoor</metadata><g>trapdoor</g>",
    '<text y="9">Hall<title>trapdoor</title></text>',
    '<path d="M0 0h9" id="trapdoor" class="trapdoor" data-a="trapdoor" aria-label="trapdoor"/>',
    '<path d="M0 0h9" name="trapdoor" style="-inkscape-note:trapdoor; /* trapdoor */"/>',
    '<path d="M0 0h9" id="trapdoor"/><use xlink:href="#trapdoor"/>',
    '<style>/* trapdoor */ .trapdoor { fill: url(#trapdoor) }</style><path class="trapdoor"/>',
    '<filter id="a"><feOffset result="trapdoor"/></filter><path filter="url(#a)"/>',
    '<a href="https://example.invalid/trapdoor" xlink:title="trapdoor"><path d="M0 0h9"/></a>',
    '<image display="none" href="trapdoor.png"/>',
    DRAW_IO.format('Hall <span style="display: none">trapdoor</span>'),
]


@pytest.mark.parametrize("inside", UNSEEN)
def test_what_is_not_seen_is_removed(inside):
    drawing = read(inside, 'content="&lt;mxfile&gt;trapdoor" inkscape:export-filename="trapdoor"')
    assert b"trapdoor" not in drawing.data
    assert (b"Hall" in drawing.data) == ("Hall" in inside)


SEEN = [
    TEXT,
    '<g visibility="hidden">' + text_with('visibility="visible"') + "</g>",
    f'<g display="none"><g id="a">{TEXT}</g></g><use xlink:href="#a"/>',
    f'<g transform="translate(900)"><g id="a">{TEXT}</g></g><use href="#a"/>',
    f'<symbol id="a">{TEXT}</symbol><symbol id="b"><use href="#a"/></symbol><use href="#b"/>',
    f'<clipPath id="a"><g fill="none">{TEXT}</g></clipPath><path clip-path="url(\'#a\')"/>',
    f"<style>text {{display:none}} g text {{display:inline}}</style><g>{TEXT}</g>",
    f"<style>@media (prefers-color-scheme: dark) {{ text {{ display: none }} }}</style>{TEXT}",
    text_with('fill="none" stroke="red"'),
    text_with('fill="rgb(0, 0, 0)"'),
    '<text x="-20" y="9" font-size="8">trapdoor</text>',
    '<text x="220" y="9" font-size="8" text-anchor="end">trapdoor</text>',
    '<text x="50%" y="50%">trapdoor</text>',
    '<text x="10" y="500" transform="rotate(180 10 270)">trapdoor</text>',
    f'<a href="https://example.invalid/">{TEXT}</a>',
    f'<switch><foreignObject requiredExtensions="http://ns.adobe.com/AI/"/><g>{TEXT}</g></switch>',
]


@pytest.mark.parametrize("inside", SEEN)
def test_what_is_seen_stays(inside):
    drawing = read(inside)
    assert [each.text for each in elements(drawing, "text")] == ["trapdoor"]
    names = {f"#{each.get('id')}" for each in elements(drawing, "*")}
    assert {each.get("href") for each in elements(drawing, "use")} <= names
    assert not drawing.flaws


@pytest.mark.parametrize(
    ("shape", "stays"),
    [
        ('<path d="m210 10h40v40z"/>', False),
        ('<path d="m210 10h-40v40z"/>', True),
        ('<path d="M-50 50A90 90 0 0 1 -50 -90" stroke="red" stroke-width="60"/>', True),
        ('<rect x="-50" y="-50" width="900" height="900"/>', True),
        ('<circle cx="100" cy="130" r="20"/>', False),
        ('<circle cx="100" cy="115" r="20"/>', True),
        ('<rect x="10" width="9" height="9" fill="none"/>', False),
    ],
)
def test_a_shape_stays_if_it_touches_the_page(shape, stays):
    assert bool(elements(read(shape), "*")) == stays


def test_css_becomes_attributes_in_the_order_of_the_cascade():
    css = "<style>.a {fill: red; font: italic bold 9px/2 Fira Sans} text {fill: tan}</style>"
    inside = f'{css}<text class="a" y="9" fill="green" style="stroke: var(--no, gold)">A</text>'
    assert elements(read(inside), "text")[0].attrib == {
        **{"y": "9", "fill": "red", "stroke": "gold", "font-family": "Fira Sans"},
        **{"font-size": "9px", "font-style": "italic", "font-weight": "bold"},
    }


def test_illustrators_entities_are_written_out():
    doctype = '<!DOCTYPE svg [<!ENTITY ns_ai "http://ns.adobe.com/AI/"><!ENTITY st0 "fill:red;">]>'
    drawing = read('<path d="M0 0h9" style="&st0;"/><i:pgf>x</i:pgf>', 'xmlns:i="&ns_ai;"', doctype)
    assert [each.attrib for each in elements(drawing, "*")] == [{"d": "M0 0h9", "fill": "red"}]


def test_flowed_text_is_wrapped_in_its_frame():
    region = '<flowRegion><rect x="10" y="20" width="60" height="60"/></flowRegion>'
    words = "<flowPara>The old mill by the weir</flowPara><flowPara>Keep out</flowPara>"
    lines = elements(read(f'<flowRoot style="font-size:10px">{region}{words}</flowRoot>'), "text")
    assert [(line.text, line.get("x"), line.get("y")) for line in lines] == [
        ("The old mill", "10", "29.5"),
        ("by the weir", "10", "41.5"),
        ("Keep out", "10", "53.5"),
    ]


def test_a_draw_io_label_prints_whole_about_its_centre():
    drawing = read(DRAW_IO.format("The old mill by the weir<br/><b>Keep out</b>"))
    lines = elements(drawing, "text")
    assert [line.text for line in lines] == ["The old mill by the", "weir", "Keep out"]
    assert {(line.get("x"), line.get("fill")) for line in lines} == {("70", "#102030")}
    assert (float(lines[1].get("y")), lines[2].get("font-weight")) == (54.2, "bold")
    assert not drawing.flaws


@pytest.mark.parametrize(
    ("inside", "words"),
    [
        ("<flowRoot><flowRegion><path/></flowRegion><flowPara>A</flowPara></flowRoot>", "flowed"),
        ('<foreignObject width="90" height="40"><p>A</p></foreignObject>', "web page"),
        ('<meshgradient id="a"/><path fill="url(#a)"/>', "mesh"),
        (f"<style>@font-face {{ src: url(data:font/woff2;base64,AA==) }}</style>{TEXT}", "font"),
    ],
)
def test_what_prints_differently_is_warned_of_once_at_its_line(desk, inside, words):
    desk.write("a.svg", f'<svg {SPACES} viewBox="0 0 200 100">{inside}</svg>')
    problem = desk.problem("sheet: Map\nblocks:\n- picture: a.svg\n- picture: a.svg")
    assert (problem.severity, problem.position.line) == ("warning", 3)
    assert words in problem.message
