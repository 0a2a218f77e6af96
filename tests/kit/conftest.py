from functools import partial

import pytest

import generator


def _build(out, sources, *only, **options):
    """Builds some papers in this process, and gives them by file name."""
    result = generator.build(sources, out=out, only=only, jobs=1, **options)
    return {document.pdf.stem: document for document in result.documents}


@pytest.fixture
def build(tmp_path):
    return partial(_build, tmp_path / "out")


@pytest.fixture(scope="session")
def stock_folder(tmp_path_factory):
    """For the bundled games with no options, so that the cache prints each paper once."""
    return tmp_path_factory.mktemp("stock")


@pytest.fixture
def stock(stock_folder):
    return lambda game, *only: _build(stock_folder, game, *only)
