# libexec/solver, where Z3's header is installed. Without it, all else works.

SOLVER := $(if $(shell $(CC) $(CPPFLAGS) -E -include z3.h -x c /dev/null >/dev/null 2>&1 && echo yes),\
  $(BUILD)/libexec/solver)

$(BUILD)/libexec/solver: $(call objects,$(wildcard oracles/z3/*.c)) $(LIB)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lz3 $(LIBS) -o $@

all: $(SOLVER)
$(BUILD)/tests/solver_test $(BUILD)/tests/mutation_test $(BUILD)/tests/flow_test: | $(BUILD)/tests/libexec $(SOLVER)
