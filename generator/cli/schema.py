"""kitbag schema"""

import json

EXAMPLES = """Example:

\b
  kitbag schema > kitbag.schema.json
"""


def command() -> None:
    """Print the JSON Schema of the files, for editors."""
    from generator.load.authoring.schema import schema

    print(json.dumps(schema(), indent=2))
