# The assembler embeds these, so the compiler's list of dependencies lacks them.
$(call objects,src/findings/render_page.c): $(wildcard src/findings/page/*)
