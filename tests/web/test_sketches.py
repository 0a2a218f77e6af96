"""An edited paper's changed sheets are shown before its PDF is printed."""

from generator.pipeline.settings import Settings
from generator.web.gallery import png_of
from generator.web.session import Session
from tests.web.conftest import until

PAPER = "general/players/deck-coins"


def write_deck(file, tenth):
    cards = "".join(
        f"  - {{title: C{n}, text: {tenth if n == 9 else 'Heads.'}}}\n" for n in range(20)
    )
    file.write_text(f"deck: Coins\ncards:\n{cards}")


def test_a_sketch_looks_as_the_pdf_that_follows_it(workdir, printing):
    write_deck(file := workdir / "coins.yaml", "Heads.")
    with Session([str(file)], Settings(jobs=1), print) as session:

        def drawing(status):
            exhibit = session.state.gallery.exhibits.get(PAPER)
            return exhibit and exhibit.status == status and exhibit.drawing

        before = until(lambda: drawing("current"))
        for text, sheets in (("Tails.", 1), ("On its edge. " * 90, 3)):
            printing.hold("deck-coins-letter")
            write_deck(file, text)
            sketched = until(lambda: drawing("sketched"))
            assert sketched.pdf is None
            assert sum(x not in before.pages for x in sketched.pages) == sheets
            assert png_of(sketched.pages[1]) != png_of(before.pages[1])

            session.hurry(PAPER)
            printing.release("deck-coins-letter")
            before = until(lambda: drawing("current"))
            assert before.digest == sketched.digest
            assert [*map(png_of, sketched.pages)] == [*map(png_of, before.pages)]
