# Short names for the usual jobs; CMake does the building. docs/architecture.md lists them.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
BUILD ?= build
PREFIX ?= /usr/local
SANITIZE ?=
WERROR ?= OFF
LONG ?= $(if $(ONLY),ON,OFF)
COVERAGE ?= $(if $(filter coverage,$(MAKECMDGOALS)),ON,OFF)
MAKEFLAGS += --no-print-directory

comma := ,
counted = $(filter ON,$(COVERAGE))
TEST_BUILD = build/test$(if $(SANITIZE),-$(subst $(comma),-,$(SANITIZE)))$(if $(counted),-coverage)
# The page holds answers that the command works out, and tests need not build another for that.
ANSWERS_FROM = $(TEST_BUILD)/tuppence

# A run for only coverage, or some tests or files, leaves the page out, unless it names it.
test_page = $(and $(filter test,$(MAKECMDGOALS)),$(if $(ONLY),$(findstring page,$(ONLY)),yes))
lint_page = $(if $(FILES),$(filter web% js%,$(FILES)),yes)

# Each of these takes a build folder, then any more options.
configure = cmake -S . -B $(1) --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF \
	-DCMAKE_TARGET_MESSAGES=OFF $(2) >/dev/null
configure_tests = $(call configure,$(1),-DTUPPENCE_TESTS=ON -DTUPPENCE_WERROR=$(WERROR) \
	-DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG="-g -O1" $(2))
build = cmake --build $(1) --parallel $(JOBS) $(2)
# Two tests to a core, since one in a browser spends half its time waiting.
run_tests = ctest --test-dir $(1) --parallel $$((2 * $(JOBS))) --output-on-failure \
	--no-tests=error $(if $(ONLY),-R '$(ONLY)') $(2)
build_page = $(MAKE) --jobs=$(JOBS) --file=web/web.mk
left_out = echo "$(1) left out, for want of the tools named above. The rest goes on." >&2

.PHONY: all play web site install package python npm python-types \
	test-build test test-screens test-threads test-browsers test-package \
	coverage fuzz lint bench minimax-table pictures clean
.SILENT:
.NOTPARALLEL:

all:
	scripts/setup.sh play
	test -f $(BUILD)/tuppence || echo "Building Tuppence..." >&2
	$(call configure,$(BUILD))
	$(call build,$(BUILD),--target tuppence tuppence_shared man)

play: all
	$(BUILD)/tuppence

web: all
	scripts/setup.sh web
	+$(build_page) BUILD=$(BUILD)

site: web
	scripts/source.sh $(BUILD)
	node web/site/build.js $(BUILD)
	cp $(BUILD)/tuppence-source.tar.gz $(BUILD)/site

install: all
	if scripts/setup.sh web; then $(MAKE) web; else $(call left_out,The page is); fi
	scripts/source.sh $(BUILD)
	scripts/install.sh $(BUILD) "$(PREFIX)"

package: web
	scripts/setup.sh package
	scripts/source.sh $(BUILD)
	rm -rf $(BUILD)/packages/_CPack_Packages $(BUILD)/packages/*.deb $(BUILD)/packages/*.tar.gz
	cpack --config $(BUILD)/CPackConfig.cmake -B $(BUILD)/packages

# From the source archive, which shows that the archive has all that pip needs.
python:
	scripts/setup.sh play python
	echo "Building the wheel..." >&2
	mkdir -p $(BUILD)
	scripts/source.sh $(BUILD)
	rm -f $(BUILD)/packages/*.whl
	$$(scripts/python.sh) -m pip wheel --quiet --no-build-isolation --no-deps --no-index \
		--no-cache-dir --disable-pip-version-check --wheel-dir $(BUILD)/packages \
		$(BUILD)/tuppence-source.tar.gz

npm: web
	scripts/source.sh $(BUILD)
	js/pack.sh $(BUILD)

# Prints what python/tuppence/replies.py should be.
python_types = node python/write_replies.cjs | \
	PATH=$$PATH:build/tools/bin ruff format --stdin-filename replies.py

python-types: web
	scripts/setup.sh lint
	$(python_types) >build/replies.py
	mv build/replies.py python/tuppence

test-build:
	scripts/setup.sh play test
	scripts/setup.sh python || $(call left_out,The test of the Python package is)
	$(call configure_tests,$(TEST_BUILD),-DTUPPENCE_BENCH=ON -DTUPPENCE_SANITIZE=$(SANITIZE) \
		$(if $(counted),-DCMAKE_C_COMPILER=gcc -DCMAKE_C_FLAGS=--coverage))
	find $(TEST_BUILD) -name '*.gcda' -delete
	$(call build,$(TEST_BUILD))

test: test-build
	scripts/setup.sh trace || $(call left_out,The tests of failing disks and signals are)
	if [ -z "$(test_page)" ]; then \
		$(call run_tests,$(TEST_BUILD),--label-exclude page); \
	elif scripts/setup.sh web browser fonts; then \
		$(build_page) BUILD=build ANSWERS_FROM=$(ANSWERS_FROM) && \
		$(call run_tests,$(TEST_BUILD),$(if $(filter ON,$(LONG)),,--label-exclude long)); \
	else \
		$(call left_out,The page and its tests are); \
		$(call run_tests,$(TEST_BUILD),--label-exclude page); \
	fi

test-screens: web
	scripts/setup.sh browser fonts
	printf 'web/tests/%s.ts\n' every-language screens translations | \
		xargs -P $(JOBS) -n 1 web/run.sh

test-browsers: web
	scripts/setup.sh browsers
	web/run.sh web/tests/browsers/visit.ts

test-threads:
	scripts/setup.sh play test clang
	$(call configure_tests,build/threads,-DCMAKE_C_COMPILER=clang -DTUPPENCE_SANITIZE=thread)
	$(call build,build/threads,--target thread_tests)
	$(call run_tests,build/threads,--label-regex threads)

test-package: package python npm
	scripts/setup.sh test user browser
	printf '%s\n' tests/package/check_$(or $(ONLY),*).sh | \
		xargs -P $(JOBS) -I {} bash {} $(BUILD)/packages

# Atomic counters would make the tests several times slower. Without them, threads can leave a busy
# line with a negative count, and such a line is skipped.
coverage: test
	scripts/setup.sh coverage
	gcovr --gcov-ignore-parse-errors --root . --fail-under-line 95 \
		$(TEST_BUILD)/CMakeFiles/tuppence_objects.dir

fuzz:
	scripts/setup.sh play test clang
	$(call configure_tests,build/fuzz,-DCMAKE_C_COMPILER=clang -DTUPPENCE_FUZZ=ON \
		-DTUPPENCE_SANITIZE=fuzzer-no-link$(comma)address$(comma)undefined)
	$(call build,build/fuzz,--target fuzzers tuppence)
	tests/fuzz/run.sh build/fuzz $(or $(FUZZ_SECONDS),0) $(ONLY)

lint: test-build $(if $(lint_page),web)
	scripts/setup.sh lint python
	scripts/lint.sh $(TEST_BUILD) $(FILES)
	$(if $(lint_page),cd web && npm run --silent lint)
	$(if $(lint_page),$(python_types) | cmp -s - python/tuppence/replies.py || \
		{ echo "The types in js/src have changed: run make python-types." >&2; exit 1; })

bench: all
	scripts/setup.sh bench
	$(call configure,build,-DTUPPENCE_BENCH=ON)
	$(call build,build)
	for script in bench/bench_$(or $(ONLY),*).sh; do bash $$script || exit; done

minimax-table: all
	$(call build,build,--target minimax_table)
	build/minimax_table >build/minimax_table.c
	mv build/minimax_table.c src/tenpenny/mix/stored.c

pictures: web
	scripts/setup.sh browser fonts
	web/run.sh web/pictures.ts

clean:
	rm -rf build
