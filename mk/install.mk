# `make install PREFIX=..`, `make uninstall`, and `make dist`, which packs the same tree. The tree
# can be moved: the program finds libexec/ beside its real self, so bin/ holds only links.

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
VERSION := $(shell sed -n 's/.*ARITHFUZZ_VERSION "\(.*\)"/\1/p' src/cli/cli.h)
DIST = arithfuzz-$(VERSION)-linux-$(shell uname -m)
INSTALLED_SCRIPTS := nightly slurm-campaign
# A SPIRV-Tools that is not the system's may lie under build/, so its libraries go along.
SPIRV_OWN_LIBRARIES = $(if $(filter-out /usr,$(SPIRV_PREFIX)),$(if $(SPIRV_HEADER), \
  $(filter $(SPIRV_PREFIX)/%,$(shell ldd $(BUILD)/libexec/linked-spirv))))

$(BUILD)/arithfuzz.1: $(BUILD)/arithfuzz scripts/make-man
	scripts/make-man $< > $@

.PHONY: install uninstall dist
install: all $(BUILD)/arithfuzz.1
	install -d "$(ROOT)/bin"
	install -D -t "$(ROOT)/lib/arithfuzz" $(BUILD)/arithfuzz $(addprefix scripts/,$(INSTALLED_SCRIPTS))
	rm -rf "$(ROOT)/lib/arithfuzz/libexec"
	cp -RL $(BUILD)/libexec "$(ROOT)/lib/arithfuzz"
	for library in $(SPIRV_OWN_LIBRARIES); do \
	  install -D -s -t "$(ROOT)/lib/arithfuzz/libexec/spirv" $$library || exit; done
	chmod -R a+rX "$(ROOT)/lib/arithfuzz"
	ln -sf ../lib/arithfuzz/arithfuzz "$(ROOT)/bin/arithfuzz"
	for script in $(INSTALLED_SCRIPTS); do \
	  ln -sf ../lib/arithfuzz/$$script "$(ROOT)/bin/arithfuzz-$$script"; done
	install -D -m 644 -t "$(ROOT)/share/man/man1" $(BUILD)/arithfuzz.1
	install -D -m 644 scripts/completion.bash "$(ROOT)/share/bash-completion/completions/arithfuzz"
	install -D -m 644 -t "$(ROOT)/share/arithfuzz" corpus/known.jsonl
	install -D -m 644 -t "$(ROOT)/share/arithfuzz/plans" corpus/plans/*
	for file in $(wildcard README.md LICENSE* docs/*.* docs/*/*.*); do \
	  install -D -m 644 $$file "$(ROOT)/share/doc/arithfuzz/$$file"; done

uninstall:
	cd "$(ROOT)" && rm -rf bin/arithfuzz $(addprefix bin/arithfuzz-,$(INSTALLED_SCRIPTS)) \
	  lib/arithfuzz share/arithfuzz share/doc/arithfuzz share/man/man1/arithfuzz.1 \
	  share/bash-completion/completions/arithfuzz

dist: all
	rm -rf $(BUILD)/dist
	$(MAKE) --no-print-directory install DESTDIR= PREFIX=$(BUILD)/dist/$(DIST)
	tar -C $(BUILD)/dist --owner=0 --group=0 --sort=name -czf $(BUILD)/$(DIST).tar.gz $(DIST)
