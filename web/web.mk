# The page: the library as WebAssembly, bundled with web/src into one file.
# `make web` runs this from the top of the checkout, once the tools and the command are there.
BUILD ?= build
WEB_BUILD = $(BUILD)/web
WASM_CC ?= clang
ANSWERS_FROM = $(BUILD)/tuppence

packages = web/node_modules/.package-lock.json
wasm_sources := $(sort $(shell find src/base src/row src/tenpenny src/match src/class src/engine \
	-name '*.c')) js/exports.c
wasm_objects = $(wasm_sources:%.c=$(WEB_BUILD)/%.o) $(WEB_BUILD)/mini-gmp.o
version := $(shell awk '/^project/ { print $$3 }' CMakeLists.txt)
wasm_cc = $(WASM_CC) --target=wasm32-wasi
wasm_flags = -std=c17 -Oz -flto -DNDEBUG -D_XOPEN_SOURCE=700 -DTP_VERSION='"$(version)"' \
	-Iinclude -Isrc -I$(WEB_BUILD)/gmp

.SILENT:
.DELETE_ON_ERROR:

$(BUILD)/tuppence.html: $(packages) $(WEB_BUILD)/engine.wasm $(WEB_BUILD)/answers.json \
		$(WEB_BUILD)/more-colors.json $(WEB_BUILD)/coin-sets.json web/bundle.js web/notices.js \
		LICENSE $(WEB_BUILD)/source-url \
		$(shell find packaging js/src web/src web/words web/catalogues)
	node web/bundle.js $(BUILD)

$(WEB_BUILD)/source-url: always
	mkdir -p $(@D)
	echo "$$SOURCE_URL" | cmp -s - $@ || echo "$$SOURCE_URL" >$@

$(packages): web/package-lock.json
	cd web && npm ci --loglevel=error >&2

$(WEB_BUILD)/answers.json: $(ANSWERS_FROM)
	mkdir -p $(@D)
	$< tenpenny answers --json >$@

# Eight colours are slow, so this follows the solver's sources, and not each relinking.
$(WEB_BUILD)/more-colors.json: web/more-colors.js $(wildcard src/tenpenny/toss/*) \
		src/tenpenny/strategy/table.c | $(ANSWERS_FROM)
	mkdir -p $(@D)
	node $< $(ANSWERS_FROM) >$@

$(WEB_BUILD)/coin-sets.json: web/coin-sets.ts $(WEB_BUILD)/engine.wasm $(packages)
	web/node_modules/.bin/esbuild $< --bundle --platform=node --log-level=warning \
		--outfile=$(@D)/coin-sets.cjs
	node $(@D)/coin-sets.cjs $(@D)

# With the stack first in memory, overflowing it traps.
$(WEB_BUILD)/engine.wasm: $(wasm_objects)
	$(wasm_cc) -mexec-model=reactor -Oz -flto -o $@ $^ -Wl,--strip-all,--stack-first,-z,stack-size=1048576

$(WEB_BUILD)/%.o: %.c web/web.mk | $(WEB_BUILD)/gmp/mini-gmp.h
	mkdir -p $(@D)
	$(wasm_cc) $(wasm_flags) -Wall -Wextra -MMD -MP -c -o $@ $<

$(WEB_BUILD)/mini-gmp.o: $(WEB_BUILD)/gmp/mini-gmp.c $(WEB_BUILD)/gmp/mini-gmp.h
	$(wasm_cc) $(wasm_flags) -c -o $@ $<

# Copied out, since gnulib's folder has headers that would hide the C library's. Contents are
# compared, not dates: another MINI_GMP may well be older than the last build.
$(WEB_BUILD)/gmp/mini-gmp.c $(WEB_BUILD)/gmp/mini-gmp.h: always
	mkdir -p $(@D)
	file=$$(scripts/mini-gmp.sh)/$(@F) && { cmp -s "$$file" $@ || cat "$$file" >$@; }

.PHONY: always

-include $(wasm_objects:.o=.d)
