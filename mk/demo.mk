# `make demo`: set up, build, and hunt for a while in every domain.

DEMO_TIME ?= 30s
DEMO_OUT ?= reports
DEMO_SPIRV = $(wildcard $(or $(SPIRV_TOOLS_NEW),$(BUILD)/spirv-tools))

.PHONY: demo demo-run
demo:
	@BUILD=$(BUILD) scripts/setup demo
	@echo "building $(BUILD)/arithfuzz"
	@$(MAKE) $(PARALLEL) -s all
	@$(MAKE) --no-print-directory demo-run

# Exit 1 means that it found something, which is the point.
demo-run:
	@$(BUILD)/arithfuzz run --time $(DEMO_TIME) --out $(DEMO_OUT) \
	  $(addprefix --spirv-tools ,$(abspath $(DEMO_SPIRV))) || [ $$? = 1 ]
	@best=$$($(BUILD)/arithfuzz list --out $(DEMO_OUT) | awk 'NR == 2 { print $$1 }'); \
	  [ -z "$$best" ] || printf '\nNext, read the first report:\n  %s\n' \
	  "$(BUILD)/arithfuzz show $$best --out $(DEMO_OUT)"
