# libexec/linked-llvm, for --linked. It is built where LLVM's C API is installed.

LLVM_INCLUDE := $(if $(LLVM_CONFIG),$(shell $(LLVM_CONFIG) --includedir))
LLVM_LIBS = $(shell $(LLVM_CONFIG) --ldflags --libs --system-libs) \
  -Wl,-rpath,$(shell $(LLVM_CONFIG) --libdir) -lstdc++ -lm
LINKED_LLVM_OBJECTS := $(call objects,$(addprefix oracles/linked/,llvm_main.c llvm.c))

$(LINKED_LLVM_OBJECTS): BASE_CFLAGS += -isystem $(LLVM_INCLUDE)

$(BUILD)/libexec/linked-llvm: $(LINKED_LLVM_OBJECTS) $(call objects,oracles/linked/serve.c) $(LIB)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LLVM_LIBS) $(LIBS) -o $@

ifneq ($(wildcard $(LLVM_INCLUDE)/llvm-c/Core.h),)
all: $(BUILD)/libexec/linked-llvm
endif

# conda-forge has the newest LLVM as a library with no tools. Where scripts/setup has installed it,
# the same driver stands in for them: `--llvm build/llvm-tools-new`.
LLVM_NEW ?= $(BUILD)/llvm-new
LLVM_NEW_LIBRARY := $(firstword $(wildcard $(LLVM_NEW)/lib/libLLVM-*.so))
LLVM_NEW_TOOLS := $(BUILD)/llvm-tools-new

$(LLVM_NEW_TOOLS)/linked-llvm: oracles/linked/llvm.c $(LLVM_NEW_LIBRARY) \
    $(call objects,oracles/linked/llvm_main.c oracles/linked/serve.c) $(LIB)
	@mkdir -p $(@D)
	$(CC) $(BASE_CFLAGS) $(CFLAGS) $(LDFLAGS) -isystem $(LLVM_INCLUDE) -DLINKED_FOREIGN_LIBRARY $^ \
	  -Wl,-rpath,$(abspath $(LLVM_NEW)/lib) $(LIBS) -o $@

$(LLVM_NEW_TOOLS)/opt $(LLVM_NEW_TOOLS)/llc: $(LLVM_NEW_TOOLS)/linked-llvm
	printf '#!/bin/sh\nexec "$${0%%/*}/linked-llvm" $(@F) "$$@"\n' >$@
	chmod +x $@

ifneq ($(and $(LLVM_NEW_LIBRARY),$(wildcard $(LLVM_INCLUDE)/llvm-c/Core.h)),)
all: $(LLVM_NEW_TOOLS)/opt $(LLVM_NEW_TOOLS)/llc
endif
