# The library that finds the function behind one step of a tool. It takes no CFLAGS, since it runs
# in that tool.

$(BUILD)/libexec/tracer.so: $(wildcard oracles/tracer/*)
	@mkdir -p $(@D)
	$(CC) $(BASE_CFLAGS) -O2 -shared -fPIC $(filter %.c,$^) -o $@

ifeq ($(shell uname -m),x86_64)
all: $(BUILD)/libexec/tracer.so
endif
