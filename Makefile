PYTHON ?= python3
BIN := .venv/bin
INSTALL ?= $(BIN)/python -m pip install
# Where Python is told to keep no bytecode, every start would compile the project again.
COMPILE := $(BIN)/python -m compileall -q -x bots/desks/ adapters bots core knowledge ops

.PHONY: demo test quick lint pytest bench real-model places

demo: .venv/installed
	@test -d .demo || $(BIN)/frontdesk init .demo
	$(BIN)/frontdesk serve --desk .demo --sign-in

test: lint pytest

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pytest: .venv/installed-dev
	$(BIN)/pytest -n 3 --dist worksteal

quick: .venv/installed-dev
	$(BIN)/pytest -n 2 --dist worksteal --quick

bench: .venv/installed
	$(BIN)/python -m ops.benchmarks.knowledge
	$(BIN)/python -m ops.benchmarks.knowledge --passages 100000
	$(BIN)/python -m ops.benchmarks.context
	$(BIN)/python -m ops.benchmarks.gaps
	$(BIN)/python -m ops.benchmarks.turn_search
	$(BIN)/python -m ops.benchmarks.report
	$(BIN)/python -m ops.benchmarks

real-model: .venv/installed-dev
	$(BIN)/python -m ops.real_model

places: .venv/installed
	$(INSTALL) --quiet --constraint constraints.txt --editable '.[places]'
	$(BIN)/python -m ops.place_names > core/text/data/places.tsv

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --quiet --constraint constraints.txt --editable .
	@$(COMPILE)
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --quiet --constraint constraints.txt --editable '.[dev]'
	@$(COMPILE)
	@touch $@ .venv/installed
