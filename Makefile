# Every target sets up its own environment in .venv. Needs Python 3.11 or later.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
CARDSMITH := $(BIN)/cardsmith

.PHONY: demo test lint bench clean

demo: .venv/has-base
	mkdir -p out
	$(CARDSMITH) import samples/moot.xlsx -o out/moot.json --replace --redeal
	$(CARDSMITH) audit out/moot.json --html out/moot-audit.html
	$(CARDSMITH) print all out/moot.json -o out/moot
	$(CARDSMITH) simulate out/moot.json --mode collectivist
	$(CARDSMITH) simulate out/moot.json --mode corporate
	$(CARDSMITH) import samples/maailmatrivia.xlsx -o out/maailmatrivia.json --replace --redeal
	$(CARDSMITH) audit out/maailmatrivia.json --html out/maailmatrivia-audit.html
	$(CARDSMITH) print all out/maailmatrivia.json -o out/maailmatrivia
	$(CARDSMITH) simulate out/maailmatrivia.json
	$(CARDSMITH) export playtest out/maailmatrivia.json -o out/playtest.html
	$(CARDSMITH) print all samples/suomi.xlsx -o out/suomi
	$(CARDSMITH) print all samples/picture-round.xlsx -o out/picture-round
	@echo "The next spreadsheet is faulty on purpose, to show the checks."
	$(CARDSMITH) import samples/faulty.xlsx -o out/faulty.json; test $$? -eq 1
	@echo "Done. The PDFs are in the folders in out."

test: .venv/has-test
	$(BIN)/python -m pytest -q -n auto --dist loadfile

lint: .venv/has-lint .venv/has-deep
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# WORKBOOKS names a folder of your own workbooks; without it they are generated.
bench: .venv/has-bench
	$(BIN)/python -m compileall -q cardsmith
	$(BIN)/python bench/run.py $(WORKBOOKS)

clean:
	rm -rf .venv out dist

.venv/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.version_info >= (3, 11) or sys.exit('Cardsmith needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12')"
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/has-base: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q cardsmith
	@touch $@

.venv/has-%: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@
