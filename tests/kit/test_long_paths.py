from generator.options import PrintOptions
from generator.papers.plan import plan
from generator.sources import load


def test_a_long_paths_cards_come_in_volumes_that_hold_each_mission_once(tmp_path):
    file = tmp_path / "long.yaml"
    titles = ", ".join(f"Job {n}" for n in range(1, 27))
    file.write_text(f"game: harriers\npath: Long\nmissions: [{titles}]\n")
    papers = [p for p in plan(load([file]).kits[0], PrintOptions()) if p.kind == "mission"]
    assert [paper.name for paper in papers] == [
        "missions-long-1-to-12",
        "missions-long-13-to-24",
        "missions-long-25-to-26",
    ]
    assert [n for paper in papers for n in paper.parts[0].context["indexes"]] == list(range(26))
    assert ["Job 20" in paper.aliases for paper in papers] == [False, True, False]
