# Python 3.11 and make are all that a machine needs: every target installs what it uses.

PYTHON ?= $(shell for python in python3.11 python3 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)
VENV ?= .venv
# Two for each core, since each often waits for its servers; at most four.
WORKERS ?= $(shell $(PYTHON) -c 'import os; print(min(2 * os.cpu_count(), 4))')
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
NPM := $(BIN)/python hatch_build.py
BUNDLE := pergamum/api/bundle/index.html

export DO_NOT_TRACK := 1
export PIP_DISABLE_PIP_VERSION_CHECK := 1

.PHONY: help install web demo down test stress bench bytecode lint types format constraints

help: ## List the targets
	@sed -n 's/^\([a-z]*\):.*## /make \1	/p' Makefile | expand -t 19

install: $(INSTALLED) ## Install the package and its tools into .venv

web: $(BUNDLE) ## Bundle the Workbench, if web/ has changed

demo: $(BUNDLE) bytecode ## Start the embedded stack and submit the sample (ARGS="FILE --walk")
	$(BIN)/pergamum demo $(ARGS)

down: $(INSTALLED) ## Stop the embedded stack, keeping its data
	$(BIN)/pergamum down

test: $(BUNDLE) bytecode ## Run the tests (ARGS="tests/local -x")
	$(BIN)/pytest -n $(WORKERS) --dist loadfile --no-loadscope-reorder $(ARGS)

stress: $(BUNDLE) bytecode ## Inject faults, and fuzz the API and the readers (ARGS="faults --seed 2")
	$(BIN)/python -m stress $(ARGS)

bench: $(BUNDLE) bytecode ## Measure accuracy and speed beside peers (ARGS="1 4" picks checks)
	$(BIN)/python -m benchmarks $(ARGS)

lint: types ## Check style, format, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict --package pergamum
	$(BIN)/lint-imports
	$(NPM) run lint

types: $(INSTALLED) ## Generate the Workbench's types from the API's description
	$(BIN)/python -m pergamum.api.schema > web/openapi.json
	$(NPM) run types

format: $(INSTALLED) ## Sort the imports and format the code
	$(BIN)/ruff check --select I --fix .
	$(BIN)/ruff format .
	$(NPM) run format

constraints: | $(BIN)/pip ## Pin new dependencies, keeping the other pins (ARGS=--upgrade)
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
		--no-annotate --custom-compile-command "make constraints" -o constraints.txt $(ARGS)

# Under PYTHONDONTWRITEBYTECODE, every process that is started would compile the package anew.
bytecode: $(INSTALLED)
	@$(BIN)/python -m compileall -q pergamum

$(BUNDLE): $(shell find web/src) web/index.html web/vite.config.ts | $(INSTALLED)
	$(NPM) run build

# The package's build hook installs web/'s packages and bundles it.
$(INSTALLED): pyproject.toml constraints.txt web/package-lock.json | $(BIN)/pip
	@echo "Installing the Python packages into $(VENV), and bundling the Workbench"
	@$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@

# pip comes last, so an environment whose creation was interrupted is made again.
$(BIN)/pip:
	$(if $(PYTHON),,$(error Python 3.11 was not found: install it, or run make PYTHON=/path/to/python))
	$(PYTHON) -m venv --without-pip $(VENV)
	@# Debian's Python comes without ensurepip, but may have a pip of its own.
	@$(BIN)/python -m ensurepip --default-pip >/dev/null 2>&1 \
		|| $(PYTHON) -m pip --python $(BIN)/python install --quiet pip \
		|| { echo "$(PYTHON) has no pip: install it (Debian: python3-venv)" >&2; exit 1; }
