# Every target does its own set-up, in .venv. `make help` lists them.

# Set on the command line. Defined here so that variables of the same name in the
# environment (some systems set NAME) play no part.
PAPER :=
NAME :=
KIND := path
LIKE :=
CAMPAIGN :=
OPTIONS :=

# Passed through the environment, so that quotes and spaces in them need no care.
export KITBAG_NAME := $(value NAME)
export KITBAG_CAMPAIGN := $(value CAMPAIGN)

PY := .venv/bin/python
KITBAG := $(PY) -m generator
FLAGS := $(if $(PAPER),--paper $(PAPER)) $(OPTIONS)
SET_UP := @sh scripts/set-up.sh

.PHONY: pdfs edit check preview night new test lint bench pictures references pins help
.NOTPARALLEL:

pdfs: ## Build everything in content/ into output/. PAPER=a4, OPTIONS="--ink-saver"
	$(SET_UP) run pango
	@$(KITBAG) build $(FLAGS)

edit: ## Write missions, props and cards in a browser, beside their pages
	$(SET_UP) run pango
	@mkdir -p content/homebrew
	@$(KITBAG) edit $(FLAGS)

check: ## Report every problem in content/, and write nothing
	$(SET_UP) run
	@$(KITBAG) check $(OPTIONS)

preview: ## Show the pages in a browser, redrawn on every save
	$(SET_UP) run pango
	@$(KITBAG) preview $(FLAGS)

night: ## Build tonight's print file. CAMPAIGN=content/homebrew/thursday.yaml
	@test -n "$$KITBAG_CAMPAIGN" || { echo 'Name the campaign: make night CAMPAIGN=content/homebrew/thursday.yaml' >&2; exit 2; }
	$(SET_UP) run pango
	@$(KITBAG) night $(FLAGS) -- "$$KITBAG_CAMPAIGN"

new: ## Start a file in content/homebrew/. NAME="My Path", KIND=game LIKE=pool
	@test -n "$$KITBAG_NAME" || { echo 'Give it a name: make new NAME="My Path"' >&2; exit 2; }
	$(SET_UP) run
	@$(KITBAG) new $(if $(LIKE),--like $(LIKE)) -- $(KIND) "$$KITBAG_NAME"

test: ## Run the tests
	$(SET_UP) test pango
	$(PY) -m pytest -n auto $(OPTIONS)

lint: ## Check style, types and the import layers
	$(SET_UP) test lint
	$(PY) -m ruff check .
	$(PY) -m ruff format --check .
	$(PY) -m mypy --strict
	.venv/bin/lint-imports

bench: ## Measure speed beside the yardsticks. It takes about twenty minutes
	$(SET_UP) test pango
	$(PY) -m benchmarks $(OPTIONS)

pictures: ## Redraw the manual's pictures, and the editor's
	$(SET_UP) test pango
	$(PY) -m scripts.manual_pictures $(OPTIONS)
	$(PY) -m scripts.editor_pictures

references: ## Redraw the tests' reference pictures, and rewrite docs/look-up/reference.md
	$(SET_UP) test pango
	UPDATE_PICTURES=1 $(PY) -m pytest tests/kit/test_pictures.py
	$(PY) -m generator.authoring.reference

pins: ## Write the versions in .venv to constraints.txt, and check that each system has wheels
	$(SET_UP) test lint
	$(PY) -m scripts.pins write
	$(PY) -m scripts.pins check

help: ## List these
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile
