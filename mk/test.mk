# Unit tests are cmocka programs, one for each tests/unit/*_test.c. Command tests run under lit.

UNIT_SOURCES := $(wildcard tests/unit/*_test.c)
UNIT_SUPPORT := $(filter-out $(UNIT_SOURCES),$(wildcard tests/unit/*.c))
UNITS := $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(UNIT_SOURCES))
LIT ?= $(LLVM_BIN)/lit

$(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o $(call objects,$(UNIT_SUPPORT)) $(LIB)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -lcmocka -lm -o $@

.PHONY: test test-unit test-sanitized test-commands
test:
	@BUILD=$(BUILD) scripts/setup test
	@$(MAKE) $(PARALLEL) -s all test-unit test-sanitized
	@$(MAKE) --no-print-directory -s fuzz afl TARGETS='$(TARGETS) planted'
	@$(MAKE) --no-print-directory -s test-commands

# No file has such a name, so each always runs.
$(BUILD)/tests/%.run: $(BUILD)/tests/%
	@$<

test-unit: $(addsuffix .run,$(UNITS))

# In the tree of `make fuzz`, which is built by clang and has the sanitizers already.
test-sanitized:
	@ASAN_OPTIONS=quarantine_size_mb=16:malloc_context_size=2 $(MAKE) $(FUZZ_TREE) CPPFLAGS=-DSANITIZED test-unit

# ONLY=regex picks tests by name. Some tests mostly wait, hence the worker more.
test-commands: all
	$(LIT) -sv --no-progress-bar -j$$(($$(nproc) + 1)) \
	  -Dbuild=$(abspath $(BUILD)) -Dllvm_bin=$(LLVM_BIN) $(if $(ONLY),--filter '$(ONLY)') tests/lit
