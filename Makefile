PYTHON ?= python3
OUT ?= results
BIN := .venv/bin

.PHONY: run test lint reproduce install

run: install
	$(BIN)/pincite run --out $(OUT)

reproduce: install
	$(BIN)/pincite reproduce --out $(OUT)

test: install
	$(BIN)/pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/snakefmt --check Snakefile rules
	$(BIN)/lint-imports --no-cache

install: .venv/installed

.venv/installed: envs/requirements.txt pyproject.toml
	@test -x $(BIN)/pip || $(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
	  "pincite needs Python 3.11 or newer. Name one: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@echo "Installing into .venv. The first time takes a few minutes."
	$(BIN)/pip install --quiet --requirement envs/requirements.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

# Needs Graphviz. The rules behind a checkpoint show only after a run.
docs/rules.svg: Snakefile $(wildcard rules/*.smk) | install
	$(BIN)/pincite run tests/articles --out $(OUT)/rule-graph
	$(BIN)/pincite run tests/articles --out $(OUT)/rule-graph -- --rulegraph \
	  | gvpr -c -f docs/rules.gvpr | tred | dot -Tsvg > $@

config/config.yaml: src/pincite/config.py $(wildcard src/pincite/*/settings.py) | install
	$(BIN)/python -m pincite.config_file > $@
