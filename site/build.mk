.PHONY: site
all: site

# Folders are listed too, so that removing a file counts as a change. The slashes keep them apart from the targets.
site_sources := $(shell find docs/ lessons/ native/ runners/ site/app/ wasm/ ! -name '*.test.*' ! -name '*.spec.*') \
	package-lock.json site/csv.ts vite.config.ts

site: dist/index.html

# Estimates and recordings are kept in build/site/figures, so only kernels that changed are run again.
# The result takes the time of the start, so that a file saved meanwhile counts as newer.
dist/index.html: $(site_sources) | runners wasm
	$(call step,The site)
	@touch build/site.started
	@node_modules/.bin/tsx site/app/generate/main.ts
	@touch --reference=build/site.started $@

cpb: build/bundle/autograder.zip
build/bundle/autograder.zip: build/wasm/count-process.cjs site/packages wasm/build.mk $(BOARDS:=/harness.bin) $(LIBRARIES) \
		$(shell find runners site/exercises -type f ! -name '*.test.ts')
	$(call step,The autograder)
	node_modules/.bin/tsx site/exercises/autograder/pack.ts
