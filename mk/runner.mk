# The runner, which executes machine code: one program for the host, and one for each foreign target
# whose C library is installed. They take no CFLAGS, since a sanitizer would claim their signals.

HOST_ARCH := $(shell uname -m)
RUNNER_ARCHES := $(foreach arch,x86_64 aarch64 riscv64,\
  $(if $(filter $(arch),$(HOST_ARCH))$(wildcard /usr/$(arch)-linux-gnu/lib/libm.so),$(arch)))
RUNNER_CC ?= $(if $(LLVM_BIN),$(LLVM_BIN)/)clang
RUNNERS := $(if $(shell command -v $(RUNNER_CC)),$(RUNNER_ARCHES:%=$(BUILD)/libexec/runner-%))

$(BUILD)/libexec/runner-%: oracles/runner/main.c $(wildcard oracles/runner/*.h)
	@mkdir -p $(@D)
	$(RUNNER_CC) --target=$*-linux-gnu -fuse-ld=lld $(BASE_CFLAGS) -O2 $< -lm -o $@

.PHONY: runners
all runners: $(RUNNERS)

# A unit test finds the runners beside itself, as the program does.
$(BUILD)/tests/libexec: | $(RUNNERS)
	@mkdir -p $(@D)
	@ln -sfn ../libexec $@

$(BUILD)/tests/runner_blame_test: private override LDFLAGS += -Wl,--wrap=sve_lower
$(BUILD)/tests/runner_blame_test $(BUILD)/tests/flow_test: | $(BUILD)/tests/libexec $(RUNNERS)
