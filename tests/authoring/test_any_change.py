"""Random changes to real and awkward files, judged by the loader and by the bytes."""

import copy
import random
import re
from collections import Counter
from itertools import cycle
from pathlib import Path

import pytest

from generator.authoring import changes
from generator.authoring.changes.expected import Expected
from generator.load.merge.leaks import report_leaks
from generator.load.nodes import Items, Pairs, Scalar
from generator.load.parse.text import trimmed_value
from generator.load.parse.yaml_files import read_yaml, with_whole_escapes
from generator.load.report import Report
from generator.model.file_kinds import KINDS
from generator.resources import CONTENT
from generator.shapes import Flag, ListOf, OneOf, Text, Whole, keys_of

AWKWARD = sorted((Path(__file__).parent / "awkward").iterdir())
REAL = sorted([*CONTENT.rglob("*.yaml"), *CONTENT.rglob("*.yaml.in")])
TYPED = [
    *("no", "05", "a: b", "# c", "a # b", "one\ntwo", "one\n\n  two\nthree", "  in\nout", "  lead"),
    *("{coin}", "[gm: x]", "~", "null", "", "- x", "-", "? x", "a,b", "1,000 coins", "(open"),
    *("*a", "&a", "!x", "|", ">", "%", "@", "`", "'", '"', 'it\'s "so"', "C:\\new", "a\tb", "\tx"),
    *("---", "...", "<<", "=", "1:30", "1e3", "0x1F", "2024-01-01", "a:", ":a", "#1", "roll a"),
    *(
        "żółć",
        "💀",
        "a\xa0b",
        "a\u200bb",
        "« oui\xa0!",
        "x\n# y\n---\n- z: w",
        "word " * 40 + "end",
    ),
]
NAMES = ["Cost", "no", "a: b", "# c", "<<", "x, y", "05", "ż", "- z", "[k]", "null", "k" * 90]
SAVED_AS = {
    "plain": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n").rstrip(),
    "untidy": lambda text: re.sub(
        "\n", lambda end: ("\n", "  \n", "\r\n", "\xa0\n", "\u200b\n")[end.start() % 5], text
    ),
}


def load(text, file):
    file.write_bytes(text.encode())
    report = Report()
    return read_yaml(file, report), len(report.problems)


def data_of(node):
    if isinstance(node, Pairs):
        return {key.text: data_of(value) for key, value in node.pairs}
    return [data_of(each) for each in node.items] if isinstance(node, Items) else node.text


def tidied(value):
    if isinstance(value, dict):
        return {name: tidied(each) for name, each in value.items()}
    return [tidied(each) for each in value] if isinstance(value, list) else trimmed_value(value)


def places(value, keys=()):
    if isinstance(value, dict | list):
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*keys, step)
            yield from places(each, (*keys, step))


def at(value, keys):
    for step in keys:
        value = value[step]
    return value


def last_line(node, lines):
    if isinstance(node, Scalar):
        is_block = node.quoted and lines[node.line - 1][node.column - 1] in "|>"
        ends_the_file = node.last_line == len(lines) and not lines[-1].endswith("\n")
        return node.last_line - (is_block and not ends_the_file)
    inner = node.items if isinstance(node, Items) else [value for _, value in node.pairs]
    return max((last_line(each, lines) for each in inner), default=node.line)


def own_rows(tree, keys, lines):
    """From 0: the lines of this entry, by the loader's positions."""
    for step in keys:
        if isinstance(tree, Items):
            first = tree = tree.items[step]
        else:
            first, tree = next(pair for pair in tree.pairs if pair[0].text == step)
    return range(first.line - 1, last_line(tree, lines))


def some_value(rng, depth=0):
    roll = rng.random() + depth / 4
    if roll < 0.12:
        return [some_value(rng, depth + 1) for _ in range(rng.randrange(4))]
    if roll < 0.3:
        return {name: some_value(rng, depth + 1) for name in rng.sample(NAMES, rng.randrange(4))}
    if roll > 0.9:
        return "".join(rng.choices(TYPED, k=3)).replace("\t\n", "\n").rstrip()
    return rng.choice(TYPED)


def some_change(rng, data):
    """The function, its arguments, and the data that should result."""
    # A playbook's plain `look` is addressed as a list of lists: see the test of short forms.
    keys = rng.choice([keys for keys in places(data) if "look" not in keys[:-1]])
    meant = copy.deepcopy(data)
    parent, step, value = at(meant, keys[:-1]), keys[-1], some_value(rng)
    fresh = [name for name in NAMES if name not in parent]
    own = ["insert", "duplicate"] if isinstance(parent, list) else ["add", "rename"] * bool(fresh)
    match rng.choice(["set", "set", "remove", "move", *own]):
        case "remove" if len(data) > 1:
            del parent[step]
            return changes.remove, (keys,), meant
        case "move":
            to = rng.randrange(len(parent))
            if isinstance(parent, list):
                parent.insert(to, parent.pop(step))
            return changes.move, (keys, to), meant
        case "insert":
            index = rng.randint(0, len(parent))
            parent.insert(index, value)
            return changes.insert, ((*keys[:-1], index), value), meant
        case "duplicate":
            parent.insert(step, parent[step])
            return changes.duplicate, (keys,), meant
        case "add":
            parent[fresh[0]] = {"in": value}
            return changes.set_value, ((*keys[:-1], fresh[0], "in"), value), meant
        case "rename":
            name = rng.choice(fresh)
            parent[name] = parent.pop(step)
            return changes.rename_key, (keys, name), meant
    parent[step] = value
    return changes.set_value, (keys, value), meant


def is_shared(tree, keys):
    """Whether an alias repeats this entry, or anything around it or within it."""

    def nodes(node):
        yield node
        if not isinstance(node, Scalar):
            for each in node.items if isinstance(node, Items) else (x for _, x in node.pairs):
                yield from nodes(each)

    uses = Counter(nodes(tree))
    for step in keys[:-1]:
        tree = tree.items[step] if isinstance(tree, Items) else dict_of(tree)[step]
    return any(uses[node] > 1 for node in nodes(tree))


def dict_of(node):
    return {key.text: value for key, value in node.pairs}


def words_of(line):
    """Without what a neighbour's coming or going may add or take: a list's dash, or a comma."""
    return re.sub(r"^[- ]*|,?[\s\u200b]*$|,(?= +#)", "", with_whole_escapes(line))


def check_bytes(change, keys, tree, before, after):
    assert after.startswith("\ufeff") == before.startswith("\ufeff")
    assert after.endswith("\n") == before.endswith("\n")
    if before.count("\n") == before.count("\r\n") > 0:
        assert after.count("\n") == after.count("\r\n")
    old, new = (text.removeprefix("\ufeff").splitlines(keepends=True) for text in (before, after))
    known = set(places(data_of(tree)))
    is_rewritten = keys in known and change in (changes.set_value, changes.remove)
    own = set(own_rows(tree, keys, old)) if is_rewritten else set()
    if change is changes.rename_key:
        own = {own_rows(tree, keys, old)[0]}
    for outer in (keys[:length] for length in range(1, len(keys)) if keys[:length] in known):
        rows = own_rows(tree, outer, old)
        # Entries in brackets share their lines, and the last to go leaves [] on its parent's.
        if re.match(r'[^#|>]*[\[{].*[\w"]', old[rows[0]]) or len(at(data_of(tree), outer)) < 2:
            own |= set(rows)
    lost = Counter(line for row, line in enumerate(old) if row not in own) - Counter(new)
    respelt = Counter(map(words_of, (Counter(new) - Counter(old)).elements()))
    lost = Counter(map(words_of, lost.elements()))
    assert (lost & respelt).total() <= 3
    for line in lost - respelt:
        is_its_own = is_rewritten and line.startswith(("#", "//", "}", "]"))
        assert not line or is_its_own or line in ("{", "["), line


def try_changes(source, saved_as, seed, times, folder):
    rng, file = random.Random(f"{source.name} {seed}"), folder / source.name.removesuffix(".in")
    text = SAVED_AS[saved_as](source.read_text("utf-8"))
    tree, problems = load(text, file)
    for _ in range(times):
        data = changes.read(text)
        assert tidied(data) == data_of(tree)
        change, arguments, meant = some_change(rng, data)
        keys = arguments[0]
        if source.suffix == ".json" and "\\xa0" in repr(arguments):
            continue  # The loader makes it a plain space.
        try:
            after = change(text, *arguments)
            new_tree, new_problems = load(after, file)
            assert new_problems <= problems
            if change in (changes.set_value, changes.insert):
                assert at(changes.read(after), keys) == arguments[1]
                assert at(data_of(new_tree), keys) == tidied(arguments[1])
            parent = keys if keys[:-1] in (*places(data), ()) else keys[:-1]
            if not is_shared(tree, parent):
                assert data_of(new_tree) == tidied(meant)
                check_bytes(change, keys, tree, text, after)
        except Exception as error:
            error.add_note(f"{change.__name__}{arguments} on\n{text}")
            error.case = change, arguments, text
            raise
        text, tree, problems = after, new_tree, new_problems


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("source", AWKWARD, ids=lambda path: path.name)
def test_changes_to_awkward_files(source, saved_as, tmp_path):
    for seed in range(12):
        try_changes(source, saved_as, f"{saved_as} {seed}", 6, tmp_path)


def test_changes_to_the_bundled_files_and_starters(tmp_path):
    for source, saved_as in zip(REAL, cycle(SAVED_AS), strict=False):
        try_changes(source, saved_as, 0, 6, tmp_path)


def try_short_forms(source, seed, times):
    """Changes by the keys of `spelt_out`, which may lead through what the file leaves unsaid."""
    rng, text = random.Random(f"{source.name} {seed}"), source.read_text("utf-8")
    for _ in range(times):
        meant, written = changes.spelt_out(text), set(places(changes.read(text)))
        unwritten = [keys for keys in places(meant) if keys not in written and keys[1:]]
        if not unwritten:
            return
        keys, typed = rng.choice(unwritten), rng.choice(TYPED)
        parent = at(meant, keys[:-1])
        if isinstance(parent, list) and rng.random() < 0.7:
            parent.insert(keys[-1], parent[keys[-1]])
            change, arguments = changes.duplicate, (keys,)
        elif isinstance(parent, dict) and rng.random() < 0.5:
            parent["extra"] = typed
            change, arguments = changes.set_value, ((*keys[:-1], "extra"), typed)
        elif isinstance(parent[keys[-1]], str):
            parent[keys[-1]] = typed
            change, arguments = changes.set_value, (keys, typed)
        else:
            continue
        try:
            after = change(text, *arguments)
            assert at(changes.spelt_out(after), keys[:-1]) == parent
            assert "&" in text or changes.spelt_out(after) == meant
            assert after.count(" # ") >= text.count(" # ") - 1
        except Exception as error:
            error.add_note(f"{change.__name__}{arguments} on\n{text}")
            error.case = change, arguments, text
            raise
        text = after


def test_changes_through_short_forms():
    for source in REAL:
        try_short_forms(source, 0, 2)
    for seed in range(30):
        try_short_forms(AWKWARD[0].with_name("short.yaml"), seed, 6)


def try_filling_in(kind, seed, times, folder):
    """Fills in the model's keys in any order, as forms would."""
    rng, text = random.Random(f"{kind} {seed}"), f"{kind}: A\n"
    wanted = ("gm", "npcs", "missions", "cards", "facts", "blocks", "text", "picture", "name")
    for _ in range(times):
        keys, expected = (), Expected.of_file([kind])
        while not isinstance(expected.shape, Text | Whole | Flag | OneOf):
            if expected.model:
                words = [key.word for key in keys_of(expected.model).values()]
                step = rng.choice([each for each in words if each in wanted] or words)
            elif isinstance(expected.shape, ListOf):
                step = rng.randint(0, min(1, len(changes.value_at(text, keys) or ())))
            else:
                step = "Cost"
            keys, expected = (*keys, step), expected.under(step)
        text = changes.set_value(text, keys, rng.choice(["Words", "Two\nlines"]))
        if rng.random() < 0.2 and len(keys) > 2:
            text = changes.remove(text, keys[: rng.randint(2, len(keys))])
        report = Report()
        report_leaks(load(text, folder / "a.yaml")[0], KINDS[kind], report)
        assert report.problems == (), text


@pytest.mark.parametrize("kind", ["path", "deck"])
def test_no_order_of_filling_in_looks_like_a_secret_that_slipped(kind, tmp_path):
    for seed in range(6):
        try_filling_in(kind, seed, 40, tmp_path)
