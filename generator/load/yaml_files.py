from pathlib import Path

import yaml

from generator.load.nodes import Node
from generator.load.report import Report
from generator.load.text import read_text
from generator.load.yaml_tree import TreeBuilder
from generator.problems import KitbagError, Position


def read_yaml(file: Path, report: Report) -> Node | None:
    text = read_text(file, report)
    if text is None:
        return None
    try:
        return next(iter(TreeBuilder(file).documents(text)), None)
    except KitbagError as refusal:
        for problem in refusal.problems:
            report.error(problem.position, problem.message, problem.hint)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        report.error(Position(file, line), str(error.problem))
    return None
