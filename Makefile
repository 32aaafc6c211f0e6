# Each target first sets up .venv, once. The README gives the same steps without make.
PYTHON ?= python3
BIN = .venv/bin

.PHONY: check test test-slow lint generated messages node-tools site mutation benchmark

check: .venv/.installed
	$(BIN)/napref check

test: .venv/.installed-dev
	$(BIN)/python -m pytest -n auto --dist worksteal -m "not slow"

test-slow: .venv/.installed-dev
	$(BIN)/python -m pytest -n auto --dist worksteal -m slow

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

generated: .venv/.installed
	$(BIN)/python tools/generate.py

messages: .venv/.installed
	$(BIN)/python tools/messages.py

node-tools: | $(BIN)/python
	npm install --silent --no-package-lock --prefix .venv/node ajv@8 json-schema-to-typescript@15 typescript@5 tsx@4 @types/node@20 pyodide@314

site: .venv/.installed node-tools
	$(BIN)/napref site --output site --pyodide .venv/node/node_modules/pyodide

mutation: .venv/.installed-mutation
	$(BIN)/python tools/mutate.py

benchmark: .venv/.installed-dev
	$(BIN)/python -m benchmarks

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q napref
	@touch $@

.venv/.installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	$(BIN)/python -m compileall -q napref
	@touch $@ .venv/.installed
