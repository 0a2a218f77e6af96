"""A later night of the bundled game stays within its sheets of paper."""

import json
from pathlib import Path

from tests.pdfs import text_of
from tests.places import SAMPLES


def test_four_harriers_need_ten_sheets(kitbag):
    playbooks = ("Veteran", "Spy", "Medic", "Pilot")
    squad = [{"character": f"No. {n}", "playbook": name} for n, name in enumerate(playbooks)]
    first = (SAMPLES / "first-night.yaml").read_text("utf-8")
    done = ["Sect's Crime", "Demon-Eyes"]
    later = f"{first}done: {json.dumps(done)}\ncharacters: {json.dumps(squad)}\n"
    Path("table.yaml").write_text(later, "utf-8")
    ran = kitbag("night", "table.yaml", "--jobs", "1", "--strict")
    assert (ran.status, ran.err) == (0, "")
    file, _ = json.loads(Path("output/manifest.json").read_text("utf-8"))["print_files"]
    text = text_of(Path("output", file["pdf"])).lower()
    assert file["sheets"] <= 10
    assert "no. 3" in text and "bring from last time" in text and "how to roll" not in text
