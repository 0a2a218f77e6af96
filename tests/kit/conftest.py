import pytest

import generator


@pytest.fixture
def build(tmp_path):
    """Builds some papers in this process, and gives them by file name."""

    def some(sources, *only, **options):
        result = generator.build(sources, out=tmp_path / "out", only=only, jobs=1, **options)
        return {document.pdf.stem: document for document in result.documents}

    return some
