"""The shapes that no font has, as SVG addresses."""

from base64 import b64encode
from math import cos, sin, tau

INK = "#1b1b1b"
_CORNERS = ((6.5, 6.5), (17.5, 17.5), (17.5, 6.5), (6.5, 17.5), (6.5, 12), (17.5, 12))


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def svg_url(width: float, height: float, shapes: str, fit: str = "xMidYMid") -> str:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'preserveAspectRatio="{fit}">{shapes}</svg>'
    )
    return data_url("image/svg+xml", svg.encode())


def die(pips: int, dark: bool, ink_saver: bool = False) -> str:
    """A six-sided die. Without solid fills, the dark one has a double edge."""
    solid = dark and not ink_saver
    places = [*_CORNERS[: pips - pips % 2], *([(12, 12)] if pips % 2 else [])]
    shapes = (
        f'<rect x="1" y="1" width="22" height="22" rx="4" fill="{INK if solid else "#fff"}" '
        f'stroke="{INK}" stroke-width="1.2"/>'
    )
    if dark and ink_saver:
        shapes += f'<rect x="3" y="3" width="18" height="18" rx="2.4" fill="none" stroke="{INK}"/>'
    dots = "".join(
        f"M{x - 2.1:g} {y:g}a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0-4.2 0z" for x, y in places
    )
    return svg_url(24, 24, f'{shapes}<path d="{dots}" fill="{"#fff" if solid else INK}"/>')


def clock(segments: int, colour: str) -> str:
    turns = (tau * n / segments for n in range(segments if segments > 1 else 0))
    spokes = "".join(f"M50 50l{47 * sin(turn):.2f} {-47 * cos(turn):.2f}" for turn in turns)
    return svg_url(
        100,
        100,
        f'<path d="{spokes}" stroke="{colour}" stroke-width="1.1" fill="none"/>'
        f'<circle cx="50" cy="50" r="47.5" fill="none" stroke="{colour}" stroke-width="3"/>',
    )


def squares(across: int, down: int) -> str:
    lines = "".join(f"M{x} 0v{down}" for x in range(across + 1))
    lines += "".join(f"M0 {y}h{across}" for y in range(down + 1))
    path = f'<path d="{lines}" stroke="#aaa" stroke-width=".025" fill="none"/>'
    # As a background it is stretched a little, so that whole squares fill the frame.
    return svg_url(across, down, path, fit="none")


def strokes(kinds: list[str], is_small: bool, colour: str) -> str:
    """A CSS background of lines through a box of any size."""
    side = 4 if is_small else 20
    solid = f"""url({svg_url(1, 1, f'<path d="M0 0h1v1H0z" fill="{colour}"/>', "none")})"""

    def diagonal(start: int) -> str:
        path = f'<path d="M0 {start}L{side} {side - start}" stroke="{colour}" stroke-width=".7"/>'
        return f"url({svg_url(side, side, path, 'none')}) center/100% 100%"

    layers = {
        "across": f"{solid} center/100% .8mm",
        "down": f"{solid} center/.8mm 100%",
        "falling": diagonal(0),
        "rising": diagonal(side),
    }
    return ",".join(f"{layers[kind]} no-repeat" for kind in kinds)
