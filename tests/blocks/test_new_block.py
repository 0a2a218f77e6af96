"""A new kind of block is one module and one template, and nothing else has to know of it."""

import os
import shutil
import subprocess
import sys

from generator.forms.reading import read_form
from tests.places import ROOT

MODULE = '''
from generator.blocks.base import BlockKeys
from generator.entries import Count


class CandleKeys(BlockKeys):
    order = 85

    candles: Count = 0
    """Candles to snuff out."""

    def check(self, scope):
        super().check(scope)
        if self.candles == 13:
            scope.error(scope.at(self, "candles"), "thirteen is unlucky", "Light another.")
'''
TEMPLATE = '<p>{{ form.ticks(form.name(key), title, shown.candles, "circle") }}</p>'


def test_it_is_read_checked_printed_and_filled_in(workdir):
    for folder in ("generator", "templates"):
        shutil.copytree(ROOT / folder, workdir / "kitbag" / folder)
    files = {"kitbag/generator/blocks/candle.py": MODULE}
    files["kitbag/templates/blocks/candle.html"] = TEMPLATE
    for count in (2, 13):
        files[f"{count}.yaml"] = f"sheet: Vigil\nblocks: {{title: Light, candles: {count}}}"
    for name, text in files.items():
        (workdir / name).write_text(text)

    def kitbag(*arguments):
        command = [sys.executable, "-m", "generator", *arguments]
        changed = os.environ | {"PYTHONPATH": str(workdir / "kitbag")}
        return subprocess.run(command, env=changed, capture_output=True, text=True)

    assert "13.yaml:2:33: error: thirteen is unlucky" in kitbag("check", "13.yaml").stderr
    assert "Candles to snuff out." in kitbag("schema").stdout
    assert kitbag("build", "2.yaml", "--jobs", "1").stderr == ""
    form = read_form(workdir / "output/general/players/vigil-fillable.pdf")
    assert form.values == {"light-1": False, "light-2": False}
