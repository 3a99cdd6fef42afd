# `make bench`. DOMAINS and PARTS narrow it; SPIRV_TOOLS names a prefix, as --spirv-tools does.

DOMAINS ?= arith llvm strictfp sve spirv fortran
PARTS ?= ratio,scale
KNOWN ?= corpus/known.jsonl

$(BUILD)/bench: $(call objects,$(wildcard bench/*.c)) $(LIB)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

.PHONY: bench
bench: all $(BUILD)/bench
	@for domain in $(DOMAINS); do $(BUILD)/bench $(KNOWN) $$domain $(PARTS) $(SPIRV_TOOLS) || exit; done

.PHONY: bench-store
bench-store: all
	@bench/store $(BUILD)/arithfuzz $(KNOWN)
