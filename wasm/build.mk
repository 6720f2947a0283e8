.PHONY: wasm
all: wasm
runners: build/wasm/emcc.log build/wasm/count-process.cjs

# What emcc runs for a trivial program; runners/wasm/toolchain.ts reads it.
build/wasm/emcc.log: $(shell command -v emcc)
	$(call step,The wasm compiler)
	@mkdir -p $(@D)
	echo 'void probe(void) {}' > $(@D)/probe.c
	emcc -v -O1 --no-entry -sSTANDALONE_WASM $(@D)/probe.c -o $(@D)/probe.wasm 2> $@ || { cat $@; false; }
	@rm $(@D)/probe.*

wasm_runner_sources := $(filter-out %.test.ts,$(wildcard runners/wasm/*.ts))

build/wasm/count-process.cjs: $(wasm_runner_sources) $(wildcard runners/pure/*.ts) | $(PACKAGES)
	node_modules/.bin/esbuild runners/wasm/count-process.ts --bundle --platform=node --log-level=warning --outfile=$@

# The script rebuilds only the kernels whose sources changed. `make wasm KERNEL=salsa20/scalar` picks by prefix.
ifdef KERNEL
wasm: build/wasm/emcc.log | $(PACKAGES)
	@node_modules/.bin/tsx wasm/build.ts $(KERNEL)
else
wasm: build/wasm/built
endif

build/wasm/built: build/wasm/emcc.log $(wasm_runner_sources) $(shell find native wasm -type f ! -name '*.test.ts') | $(PACKAGES)
	$(call step,Wasm kernels)
	@touch $@.started
	@node_modules/.bin/tsx wasm/build.ts
	@mv $@.started $@

all: build/modules/kernel.d.ts
build/modules/kernel.d.ts: build/wasm/built
	$(call step,Wasm kernels as JavaScript modules)
	@node_modules/.bin/tsx wasm/modules.ts
