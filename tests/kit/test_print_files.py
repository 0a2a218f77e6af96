"""The bundled game's nights stay within their sheets of paper."""

import json

from generator.sources import load
from tests.pdfs import text_of
from tests.places import SAMPLES


def night(kitbag, campaign, out):
    assert kitbag("night", campaign, "--out", out, "--jobs", "1", "--strict").status == 0
    files = json.loads((out / "manifest.json").read_text("utf-8"))["print_files"]
    file = next(each for each in files if each["pdf"].endswith("table-tonight-print.pdf"))
    return file["sheets"], text_of(out / file["pdf"]).lower()


def test_four_harriers_need_twenty_sheets_and_then_ten(kitbag, workdir):
    first = (SAMPLES / "first-night.yaml").read_text("utf-8").replace("skip:", "# skip:")
    campaign, out = workdir / "table.yaml", workdir / "out"
    campaign.write_text(first, "utf-8")
    playbooks = [playbook.name for playbook in load(["harriers"]).kits[0].playbooks]
    sheets, text = night(kitbag, campaign, out)
    assert sheets <= 20
    assert text.count("service record") >= len(playbooks) == 8
    assert "which horror shall we stop" in text and "minutes of the inner circle" in text

    squad = [{"character": f"No. {n}", "playbook": name} for n, name in enumerate(playbooks[:4])]
    done = ["Sect's Crime", "Demon-Eyes"]
    campaign.write_text(f"{first}done: {json.dumps(done)}\ncharacters: {json.dumps(squad)}\n")
    sheets, text = night(kitbag, campaign, out)
    assert sheets <= 10
    assert "no. 3" in text and "bring from last time" in text and "how to roll" not in text
