# A board's harness is built by the toolchain that its folder's harness.mk names.
boards := runners/pure/boards
BOARDS := $(patsubst $(boards)/%/harness.S,build/boards/%,$(wildcard $(boards)/*/harness.S))
board_includes := $(wildcard $(boards)/*.[ch] $(boards)/*/*.[ch])
include $(wildcard $(boards)/*/harness.mk)
include runners/host/build/libc/libc.mk

.PHONY: runners
runners: build/confine build/resident.so build/stopwatch $(BOARDS:=/harness.bin) $(BOARDS:=/plugin.so) $(LIBRARIES)

confine := $(addprefix runners/host/confine/,parent.c filter.h)

build/confine: runners/host/confine/confine.c $(confine)
	$(call step,The sandbox)
	@mkdir -p $(@D)
	gcc -O2 -Wall -Werror -static -DMULTIARCH=\"$$(gcc -print-multiarch)\" -o $@ $<

build/resident.so: runners/host/confine/resident.c runners/host/confine/confine.c $(confine)
	@mkdir -p $(@D)
	gcc -O2 -Wall -Werror -shared -fPIC -fvisibility=hidden -DMULTIARCH=\"$$(gcc -print-multiarch)\" -o $@ $<

build/stopwatch: runners/host/stopwatch/stopwatch.c
	@mkdir -p $(@D)
	gcc -O2 -Wall -Werror -fPIE -pie -o $@ $<

QEMU := /usr/bin/qemu-system-arm

build/qemu-major: $(QEMU)
	@mkdir -p $(@D)
	$< --version | sed -n 's/^QEMU emulator version \([0-9]*\).*/\1/p' >$@

# QEMU names the newest version of its plugin interface when it refuses a plugin that asks for too much.
build/qemu-interface: $(QEMU)
	@mkdir -p $(@D)
	echo 'int qemu_plugin_version = 1000; void qemu_plugin_install(void) {}' | gcc -shared -fPIC -xc -o $@.so -
	$< -M none -nodefaults -display none -plugin ./$@.so 2>&1 | sed -n 's/.*only up to version \([0-9]*\).*/\1/p' >$@
	@rm $@.so
	@test -s $@ || { echo "$$($< --version | sed 1q) cannot be used: it was built without plugins." >&2; false; }

build/boards/%/plugin.so: runners/host/qemu/plugin.c $(wildcard runners/host/qemu/*.c) $(confine) build/qemu-interface $(board_includes) | build/qemu-major
	@mkdir -p $(@D)
	gcc -O2 -Wall -Werror -shared -fPIC -Wl,-z,now -DQEMU_INTERFACE=$$(cat build/qemu-interface) -I$(boards)/$* -o $@ $<

build/boards/%/harness.bin: $(boards)/%/harness.S $(board_includes)
	$(call step,The board $*)
	@mkdir -p $(@D)
	$(PREFIX_$*)gcc $(FLAGS_$*) -I$(boards) -static -nostdlib -Wl,-Ttext=0,-e0,--build-id=none -o $(@:.bin=.elf) $<
	$(PREFIX_$*)objcopy -O binary -j .text $(@:.bin=.elf) $@
