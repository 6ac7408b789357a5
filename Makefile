# Python 3.11 and make are all that a machine needs: every target installs what it uses.

PYTHON ?= $(shell for python in python3.11 python3 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed

export DO_NOT_TRACK := 1
export PIP_DISABLE_PIP_VERSION_CHECK := 1

.PHONY: help install demo down test bench lint format constraints

help: ## List the targets
	@sed -n 's/^\([a-z]*\):.*## /make \1	/p' Makefile | expand -t 19

install: $(INSTALLED) ## Install the package and its tools into .venv

demo: $(INSTALLED) ## Start the embedded stack and submit the sample (ARGS="FILE --walk")
	$(BIN)/pergamum demo $(ARGS)

down: $(INSTALLED) ## Stop the embedded stack, keeping its data
	$(BIN)/pergamum down

test: $(INSTALLED) ## Run the tests (ARGS="tests/local -x")
	$(BIN)/pytest $(ARGS)

bench: $(INSTALLED) ## Measure the reader beside two other converters (ARGS="1 4" picks checks)
	$(BIN)/python -m benchmarks $(ARGS)

lint: $(INSTALLED) ## Check style, format, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict --package pergamum
	$(BIN)/lint-imports

format: $(INSTALLED) ## Sort the imports and format the code
	$(BIN)/ruff check --select I --fix .
	$(BIN)/ruff format .

constraints: | $(BIN)/pip ## Pin new dependencies, keeping the other pins (ARGS=--upgrade)
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
		--no-annotate --custom-compile-command "make constraints" -o constraints.txt $(ARGS)

$(INSTALLED): pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing the Python packages into $(VENV)"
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
