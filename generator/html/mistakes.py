"""Explains what went wrong in a user's template, with its file and line."""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from traceback import walk_tb

from jinja2 import TemplateNotFound, TemplateSyntaxError, nodes
from jinja2.exceptions import SecurityError

from generator.html.environment import Sandbox
from generator.html.layers import text_of
from generator.problems import Position, Problem
from generator.worker_limits import OverLimitError


def users_mistake(error: BaseException, is_users: Callable[[Path], bool]) -> Problem | None:
    """The error as a problem on the last line of a user's template that took part in it."""
    # Jinja has put the templates' own files and lines in the traceback.
    places = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    if isinstance(error, TemplateSyntaxError):
        places.append((error.filename or "", error.lineno))
    own = [(name, line) for name, line in places if is_users(Path(name))]
    if not own:
        return None
    # Endless recursion can end on any line. The one to mend is the last before it goes round.
    goes_round = isinstance(error, RecursionError) and own[0] in own[1:]
    name, line = own[own.index(own[0], 1) - 1] if goes_round else own[-1]
    return explained(error, Position(Path(name), line or 1))


def explained(error: BaseException, position: Position) -> Problem:
    message, hint = str(error), "Check the names on this line against docs/look-up/templates.md."
    if isinstance(error, TemplateNotFound):
        message, hint = (
            f"there is no template called '{error.name}'",
            "See docs/look-up/templates.md.",
        )
    elif isinstance(error, RecursionError):
        message, hint = "it includes itself", 'To build on the stock one, extend "!" and its name.'
    elif isinstance(error, OverLimitError | MemoryError):
        message = "it takes far more time or memory than a page needs, and was stopped"
        hint = "Look for a loop within a loop, or a text that keeps growing."
    elif isinstance(error, SecurityError):
        hint = "Templates can only read the game and print it."
    elif isinstance(error, TemplateSyntaxError):
        message = error.message or ""
        hint = hint if message.startswith("No ") else "Check that each {{, {% and block is closed."
    message = re.sub(r"'generator\.[\w.]*\.(\w+) object'", r"\1", message)
    return Problem(f"in this template: {message[:300]}", position, hint)


def never_printed(templates: Sandbox, name: str) -> Iterator[Problem]:
    """Errors for the blocks and text that Jinja ignores in a template that extends another."""
    file = templates.used[name]
    tree, *beneath = _lineage(templates, name)
    known = {block.name for each in beneath for block in each.find_all(nodes.Block)}
    for node in tree.body if beneath else ():
        if isinstance(node, nodes.Block) and node.name not in known:
            message = f"the template that this extends has no block called '{node.name}'"
            yield Problem(message, Position(file, node.lineno), _suggestion(node.name, known))
        for part in node.nodes if isinstance(node, nodes.Output) else ():
            text = part.data if isinstance(part, nodes.TemplateData) else "value"
            if text.strip():
                line = part.lineno + text[: text.index(text.strip())].count("\n")
                message = "this stands outside every block, so it would not be printed"
                yield Problem(message, Position(file, line), _suggestion("", known))


def _lineage(templates: Sandbox, name: str) -> list[nodes.Template]:
    """A template and those that it extends, or only the first if a parent's name is computed."""
    trees: dict[str, nodes.Template] = {}
    while name not in trees:
        trees[name] = templates.parse(text_of(templates.layers.find(name)))
        if extends := trees[name].find(nodes.Extends):
            if not isinstance(extends.template, nodes.Const) or extends not in trees[name].body:
                return list(trees.values())[:1]
            name = templates.join_path(extends.template.value, name)
    return list(trees.values())


def _suggestion(name: str, known: Iterable[str]) -> str:
    names = sorted(known)
    if close := get_close_matches(name, names, 1):
        return f"Did you mean '{close[0]}'?"
    return f"Use one of these: {', '.join(names)}." if names else "See docs/look-up/templates.md."
