# Everything built lands in build/, except the static site in dist/. Each part keeps its rules beside its sources.
.DELETE_ON_ERROR:
.SECONDEXPANSION:
.PHONY: all cpb bundle
all: cpb

# $(call step,WHAT) in a recipe prints "[3/24] WHAT". When the first begins, a dry run counts them.
ifdef COUNTING
step = @: step
else
steps = $(eval steps := $(shell MAKEFLAGS= make --dry-run COUNTING=1 $(MAKEOVERRIDES) $(MAKECMDGOALS) | grep -c '^: step'))$(steps)
step = $(eval begun += .)@echo '[$(words $(begun))/$(steps)] $1' >&2
endif

# `npm install --global` hands its settings down to this build.
npm := MAKEFLAGS= npm --global=false --prefix . --no-audit --no-fund --loglevel=error
PACKAGES := node_modules/.installed-lock

# What the command needs; `all` adds the site.
cpb: build/sqlite runners wasm bundle

$(PACKAGES): package-lock.json
	$(call step,npm packages)
	@cmp -s $< $@ || $(npm) install --include=dev --no-save --ignore-scripts >/dev/null
	@cp $< $@

# The package downloads its binary if it can. Where it has to compile it, -O1 takes half the time.
build/sqlite: $(PACKAGES)
	$(call step,SQLite)
	@[ -e node_modules/better-sqlite3/build/Release/better_sqlite3.node ] || \
	  CFLAGS=-O1 CXXFLAGS=-O1 $(npm) rebuild better-sqlite3 >/dev/null
	@mkdir -p $(@D) && touch $@

bundle: build/bundle/cpb.js
build/bundle/cpb.js: package.json $(shell find native runners wasm site -name '*.ts' ! -name '*.test.ts' ! -name '*.spec.ts' ! -path 'site/app/*') | $(PACKAGES)
	$(call step,The command and the server)
	node_modules/.bin/tsx site/cli/bundle.ts

include $(wildcard */build.mk)
