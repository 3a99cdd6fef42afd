# Each domain embeds its plan, so the compiler's list of dependencies lacks it.
$(call objects,$(shell grep -l 'corpus/plans/' src/domains/*/*.c)): $(wildcard corpus/plans/*)
