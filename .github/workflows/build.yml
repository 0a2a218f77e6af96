# Builds a kit on each system, the way that a GM would. For a tag such as v1.0.0, it then attaches
# the bundled games' PDFs to that release.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  launcher:
    name: With conda, on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      # With no environment named, this only puts micromamba on the PATH.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: runner.os != 'Windows'
        run: ./kitbag build carry --strict --jobs 2
      - if: runner.os == 'Windows'
        shell: pwsh
        run: .\kitbag build carry --strict --jobs 2
      - if: runner.os == 'Windows'
        shell: cmd
        run: .\kitbag check harriers
      - name: Count the pages of each PDF
        shell: bash
        env:
          PYTHON: ${{ runner.os == 'Windows' && '.conda-env/python.exe' || '.conda-env/bin/python' }}
        run: '"$PYTHON" scripts/check_output.py output playbook screen'
      - uses: actions/upload-artifact@v4
        with:
          name: carry-${{ matrix.os }}
          path: output/

  homebrew:
    name: With Homebrew's Pango
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: brew install pango
      - run: make pdfs OPTIONS="carry --strict --jobs 2"
      - run: .venv/bin/python scripts/check_output.py output playbook screen

  pdfs:
    name: Make the PDFs to download
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: |
          for paper in letter a4; do
            ./kitbag build --strict --paper "$paper" --out "build/$paper"
            .conda-env/bin/python scripts/release_files.py "build/$paper" "$paper" dist
          done
      - uses: actions/upload-artifact@v4
        with:
          name: pdfs
          path: dist/
          if-no-files-found: error

  release:
    name: Attach them to the release
    if: startsWith(github.ref, 'refs/tags/')
    needs: [launcher, pdfs]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: pdfs
          path: dist
      - run: |
          gh release view "$TAG" >/dev/null 2>&1 ||
            gh release create "$TAG" --verify-tag --title "Kitbag $TAG" --notes-file .github/release-notes.md
          gh release upload "$TAG" dist/* --clobber
