# libexec/read-code, which coverage needs. It is built on x86-64, where Zydis 4 and elfutils are installed.

$(BUILD)/libexec/read-code: $(call objects,$(wildcard oracles/read_code/*.c)) $(LIB)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lZydis -ldw -lelf -l:libstdc++.so.6 -o $@

ifeq ($(shell uname -m) $(words $(wildcard /usr/include/Zydis/Disassembler.h /usr/include/elfutils/libdwfl.h)),x86_64 2)
all: $(BUILD)/libexec/read-code
endif
