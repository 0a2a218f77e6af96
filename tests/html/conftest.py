import pytest

from generator.html.draft import Drafter
from generator.options import PrintOptions
from generator.papers.plan import plan
from generator.pipeline.limited_drafter import limited_drafter
from generator.sources import load


@pytest.fixture
def draft(tmp_path):
    """Drafts a small game's playbook. `files` are by their paths in the game's folder."""

    def make(files, sources=("tiny",), workers=None):
        game = {"game.yaml": "title: Tiny\ntimers: {sizes: []}", "diver.yaml": "playbook: Diver"}
        for name, text in (game | files).items():
            file = tmp_path / "tiny" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.resolve().write_bytes(text.encode() if isinstance(text, str) else text)
        loaded = load([str(tmp_path / source) for source in sources])
        assert [each for each in loaded.problems if each.severity == "error"] == []
        (kit,) = loaded.kits
        if workers:
            return limited_drafter(kit, plan(kit, PrintOptions()), PrintOptions(), workers)(0)
        return Drafter(kit, PrintOptions()).draft(plan(kit, PrintOptions())[0])

    return make
