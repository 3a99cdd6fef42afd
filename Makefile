# `make` builds build/arithfuzz and its helper programs. It installs nothing, and writes only under
# build/. Each further job has its file in mk/.

LLVM_CONFIG ?= $(shell scripts/find-llvm-config)
LLVM_CONFIG := $(LLVM_CONFIG)
LLVM_BIN := $(if $(LLVM_CONFIG),$(shell $(LLVM_CONFIG) --bindir))

BUILD ?= build
CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2 \
  -Wno-format-truncation -Wno-missing-field-initializers
BASE_CFLAGS := -std=c17 -D_GNU_SOURCE -pthread -Isrc -I. $(WARNINGS)
LIBS := -ljansson -lmpfr -lgmp -pthread

LIB_SOURCES := $(filter-out src/cli/%,$(wildcard src/*/*.c src/*/*/*.c)) $(wildcard oracles/*.c)
CLI_SOURCES := $(wildcard src/cli/*.c)
LIB := $(BUILD)/libarithfuzz.a
# For the jobs that call make again: on every core, unless -j was given.
PARALLEL = --no-print-directory -Otarget $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all clean
all: $(BUILD)/arithfuzz

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(BASE_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(call objects,src/findings/shipped.c): corpus/known.jsonl

$(LIB): $(call objects,$(LIB_SOURCES))
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/arithfuzz: $(call objects,$(CLI_SOURCES)) $(LIB)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

clean:
	rm -rf $(BUILD)

include $(wildcard mk/*.mk)
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
