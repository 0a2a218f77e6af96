from pydantic_core import ErrorDetails

from generator.load.nodes import Node
from generator.load.report import Report
from generator.load.shapes import Key
from generator.model.base import Entry


def report_not_an_entry(node: Node, model: type[Entry], word: str, report: Report) -> None:
    report.error(node, f"`{word}` must be keys and values")


def report_missing(node: Node, model: type[Entry], key: Key, report: Report) -> None:
    report.error(node, f"this needs a `{key.word}`")


def report_refusal(
    error: ErrorDetails, key: Key | None, node: Node, nodes: dict[str, Node], report: Report
) -> None:
    report.error(nodes.get(key.field, node) if key else node, error["msg"])
