# All that Kitbag needs, Python and Pango too, from conda-forge and pip.
# `./kitbag`, or `.\kitbag` on Windows, sets this up for you, in .conda-env. By hand:
#   conda env create --file environment.yml
#   conda run --name kitbag kitbag build
name: kitbag
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pango>=1.50
  - pip
  # The launchers skip these lines, and leave them to scripts/install.py, which explains failures.
  - pip:
      - --only-binary=:all:
      - --constraint constraints.txt
      - --editable .
