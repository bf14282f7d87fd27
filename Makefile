PYTHON ?= python3
BIN := .venv/bin
TEST_TOOLS := hypothesis|jsonschema-rs|psutil|pytest|pytest-timeout|time-machine
API_TESTS := tests/play tests/competition tests/oversight tests/runtime tests/server/test_turns.py tests/server/test_slow_callers.py
npm-run = @if command -v npm >/dev/null; then npm run --silent --if-present $(1); else echo "Without npm, skipped: npm run $(1)"; fi

.PHONY: help run quick test lowest lint bench spec examples lock

run: .venv/.run  ## Serve on http://127.0.0.1:8000; pass flags with ARGS="--port 9000"
	$(BIN)/fairdeal serve $(ARGS)

help:  ## List these targets
	@sed -n 's/^\([a-z]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 10

quick: .venv/.dev  ## Run the tests that need no server or browser, on SQLite
	$(BIN)/pytest --quick -rfE --numprocesses logical --maxprocesses 4 --dist worksteal $(ARGS)

test: .venv/.dev node_modules/.installed  ## Run every test
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lowest:  ## Run the API's tests on SQLite, at the lowest versions that pyproject.toml allows (needs uv)
	uv venv --quiet --clear --python 3.11 .venv/lowest
	uv pip install --quiet --python .venv/lowest --resolution lowest-direct --editable .
	uv pip install --quiet --python .venv/lowest $$(grep -E '^($(TEST_TOOLS))==' requirements/dev.txt)
	.venv/lowest/bin/pytest -k "not postgresql" $(API_TESTS) $(ARGS)

lint: .venv/.dev node_modules/.installed  ## Check style, types and the direction of imports
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(call npm-run,lint)
	$(call npm-run,types -- --check)

bench: .venv/.dev  ## Measure the cost of a move; docs/reference/performance.md has the other benchmarks
	$(BIN)/python -m benchmarks.moves $(ARGS)

spec: .venv/.dev node_modules/.installed  ## Write openapi.yaml from the code, and the clients' types from that
	$(BIN)/fairdeal openapi > openapi.yaml
	$(BIN)/python clients/python/generate_models.py
	$(call npm-run,types)

examples: spec  ## Capture the spec's examples from real replies
	$(BIN)/python -m tests.support.tour > service/fairdeal/site/examples.json.new
	mv service/fairdeal/site/examples.json.new service/fairdeal/site/examples.json
	$(MAKE) spec

lock:  ## Pin the dependencies of pyproject.toml again (needs uv)
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --output-file requirements/run.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --extra dev --constraint requirements/run.txt --output-file requirements/dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Fairdeal needs Python 3.11 or later; name one with PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/.%: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement $<
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --editable .
	@touch $@

# Only some tests need Node.js, and without it they skip.
node_modules/.installed: package-lock.json
	@if command -v npm >/dev/null; then npm ci --silent --no-audit --no-fund && touch $@; fi
