# `make fuzz` and `make afl` build the fuzz targets, each in a tree of its own; TARGETS='arith sve'
# keeps to some. Both, and OSS-Fuzz's build.sh, go through `make fuzzers`, which takes the engine
# from CC, CXX, their flags and LIB_FUZZING_ENGINE.

TARGETS ?= $(patsubst fuzz/%_fuzzer.c,%,$(wildcard fuzz/*_fuzzer.c))
FUZZ_CC ?= $(LLVM_BIN)/clang
FUZZ_CXX ?= $(LLVM_BIN)/clang++
FUZZ_SANITIZERS ?= -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZ_AFL_CC ?= afl-clang-fast
FUZZ_AFL_CXX ?= afl-clang-fast++
# To the generators a byte is a choice, not a value, so tracing comparisons would only cost time.
FUZZ_CFLAGS = -O1 -g1 -fno-omit-frame-pointer $(FUZZ_SANITIZERS) -fsanitize=fuzzer-no-link \
  -fno-sanitize-coverage=trace-cmp -fsanitize-coverage-ignorelist=fuzz/uncovered.txt
FUZZ_TREE = SPIRV_PREFIX='$(SPIRV_PREFIX)' BUILD=$(BUILD)/fuzz CC='$(FUZZ_CC)' CXX='$(FUZZ_CXX)' \
  CFLAGS='$(FUZZ_CFLAGS)' CXXFLAGS='$(FUZZ_SANITIZERS)' LDFLAGS=-fuse-ld=lld

.PHONY: fuzz afl fuzzers
fuzz:
	@$(MAKE) $(PARALLEL) $(FUZZ_TREE) LIB_FUZZING_ENGINE=-fsanitize=fuzzer fuzzers

# It runs in afl-fuzz, so it takes no instrumentation.
$(BUILD)/afl/mutator.so: fuzz/mutate_afl.c fuzz/mutate.c src/base/choice.c src/base/choice.h
	@mkdir -p $(@D)
	$(CC) $(BASE_CFLAGS) -O2 -shared -fPIC $(filter %.c,$^) -o $@

afl: $(BUILD)/afl/mutator.so
	@AFL_QUIET=1 AFL_LLVM_DENYLIST=$(abspath fuzz/uncovered.txt) $(MAKE) $(PARALLEL) \
	  SPIRV_PREFIX='$(SPIRV_PREFIX)' BUILD=$(BUILD)/afl CC='$(FUZZ_AFL_CC)' CXX='$(FUZZ_AFL_CXX)' \
	  CFLAGS='-O2 -g1 -Wno-unknown-warning-option' CXXFLAGS= LIB_FUZZING_ENGINE=-fsanitize=fuzzer fuzzers

fuzzers: $(TARGETS:%=$(BUILD)/%_fuzzer) $(TARGETS:%=$(BUILD)/%_seeds) \
  $(patsubst %,$(BUILD)/%_fuzzer.dict,$(filter %_reader,$(TARGETS)))

$(BUILD)/%_reader_fuzzer.dict: fuzz/make-dictionary $(LIB)
	CC='$(CC)' fuzz/make-dictionary $* > $@

# Beside its target, for `run --engine`.
$(BUILD)/%_seeds:
	@mkdir -p $(@D)
	@ln -sfn $(abspath corpus/$*) $@

FUZZ_DOMAIN := $(addprefix fuzz/,engine.c target.c feedback.c known.c mutate.c crash_guard.c)
FUZZ_LLVM := $(FUZZ_DOMAIN) oracles/linked/fatal.c oracles/linked/llvm.c

$(call objects,oracles/linked/fatal.c): BASE_CFLAGS += -isystem $(LLVM_INCLUDE)

$(BUILD)/arith_fuzzer: $(call objects,$(FUZZ_DOMAIN) oracles/linked/fatal.c oracles/linked/mlir.c)
$(BUILD)/arith_fuzzer: REFERENCE_LIBS = $(MLIR_LIBS)
$(BUILD)/llvm_fuzzer $(BUILD)/strictfp_fuzzer: $(call objects,$(FUZZ_LLVM))
$(BUILD)/sve_fuzzer: $(call objects,$(FUZZ_LLVM) oracles/linked/disassemble.c)
$(BUILD)/llvm_fuzzer $(BUILD)/strictfp_fuzzer $(BUILD)/sve_fuzzer: REFERENCE_LIBS = $(LLVM_LIBS)
$(BUILD)/spirv_fuzzer: $(call objects,$(FUZZ_DOMAIN) oracles/linked/spirv.c)
$(BUILD)/spirv_fuzzer: REFERENCE_LIBS = $(SPIRV_LIBS)
$(patsubst fuzz/%.c,$(BUILD)/%,$(wildcard fuzz/*_reader_fuzzer.c)): $(call objects,fuzz/engine.c fuzz/reader.c)

# Under -stdlib=libc++, clang reads -lstdc++ as -lc++, and the references need the former.
LINK_FUZZER = $(CXX) $(CXXFLAGS) $(LDFLAGS) $(filter %.o,$^) $(LIB) $(LIB_FUZZING_ENGINE) \
  $(REFERENCE_LIBS:-lstdc++=-l:libstdc++.so.6) $(LIBS) -o $@

$(BUILD)/%_fuzzer: $(BUILD)/obj/fuzz/%_fuzzer.o $(LIB)
	$(LINK_FUZZER)

# For the tests: TARGETS=planted.
$(BUILD)/planted_fuzzer: $(call objects,tests/fuzz/planted_fuzzer.c $(FUZZ_DOMAIN)) $(LIB)
	$(LINK_FUZZER)
