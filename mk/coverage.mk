# libexec/read-code, which coverage needs. It is built on x86-64, where Zydis 4 and elfutils are installed.

$(BUILD)/libexec/read-code: $(call objects,$(wildcard oracles/read_code/*.c)) $(LIB)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lZydis -ldw -lelf -l:libstdc++.so.6 -o $@

ifeq ($(shell uname -m) $(words $(wildcard /usr/include/Zydis/Disassembler.h /usr/include/elfutils/libdwfl.h)),x86_64 2)
all: $(BUILD)/libexec/read-code
endif

# A plugin with wrong folds, for the tests and the benchmark. It takes no CFLAGS, since it runs in opt.
PLUGIN := $(BUILD)/tests/wrong-folds.so
PLUGIN_FLAGS = -fPIC -isystem $(LLVM_BIN)/../include

$(BUILD)/obj/tests/plugin/register.o: tests/plugin/register.cpp
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -fno-rtti -fno-exceptions $(PLUGIN_FLAGS) -c $< -o $@

$(PLUGIN): tests/plugin/folds.c $(BUILD)/obj/tests/plugin/register.o
	@mkdir -p $(@D)
	$(CC) $(BASE_CFLAGS) -O1 -g1 $(PLUGIN_FLAGS) -shared $^ -o $@

$(BUILD)/bench-guided $(BUILD)/bench-same: $(BUILD)/bench-%: $(BUILD)/obj/bench/coverage/%.o $(LIB)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

test-commands: $(PLUGIN) $(BUILD)/bench-same

# SECONDS of CPU time go to each campaign.
SECONDS ?= 300
.PHONY: bench-coverage
bench-coverage: all $(PLUGIN) $(BUILD)/bench-guided $(BUILD)/bench-same
	@PATH=$(LLVM_BIN):$$PATH bench/coverage/all $(BUILD) $(KNOWN) $(SECONDS)
