"""kitbag build"""

from generator.cli.options import Sources, with_settings
from generator.cli.progress import build_aloud
from generator.pipeline.settings import Settings

EXAMPLES = """Examples:

\b
  kitbag build --paper a4
  kitbag build my-path.yaml --only briefing
  kitbag build my-game/ --ink-saver --cards fold --out draft

A kitbag.yaml in the working folder remembers options, as in `paper: a4`.
"""


@with_settings()
def command(settings: Settings, sources: Sources = None) -> None:
    """Make the PDFs, and a page that says how to print them."""
    build_aloud(sources or (), settings)
