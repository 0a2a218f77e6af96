"""One process that writes each HTML file as a PDF. Name the engine, and then the files."""

import shutil
import sys
from pathlib import Path


def weasyprint(files: list[Path]) -> None:
    from weasyprint import HTML

    for file in files:
        HTML(file).write_pdf("yardstick.pdf")


def chromium(files: list[Path]) -> None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for file in files:
            page.goto(file.as_uri())
            page.pdf(path="yardstick.pdf", prefer_css_page_size=True, print_background=True)


if __name__ == "__main__":
    {"weasyprint": weasyprint, "chromium": chromium}[sys.argv[1]]([*map(Path, sys.argv[2:])])
