#!/bin/sh
# Shows the fault with the reference's tools alone.
# Exits with 1 if it is there, with 0 if not, and with 2 if it cannot tell.
cd "$(dirname "$0")" || exit 2
there() {
  echo '== The fault is there'
  exit 1
}
echo '== The case'
cat case.ll
printf '%s\n' '== opt -mtriple=x86_64-linux-gnu '\''-passes=simplifycfg<switch-range-to-icmp;switch-to-lookup;hoist-common-insts;sink-common-insts>'\'''
opt-22 -mtriple=x86_64-linux-gnu '-passes=simplifycfg<switch-range-to-icmp;switch-to-lookup;hoist-common-insts;sink-common-insts>' case.ll -S || exit 2
called() {
  cat case.ll - <<'END'
define i256 @witness() {
  %r = call i256 @f(i1 false, i256 poison) alwaysinline
  ret i256 %r
}
END
}
value() {
  opt-22 -passes=always-inline,instsimplify -S - | sed -n '/@witness/,/^ *}$/p' | grep .
}
right=$(called | value) || exit 2
now=$(called | opt-22 -mtriple=x86_64-linux-gnu '-passes=simplifycfg<switch-range-to-icmp;switch-to-lookup;hoist-common-insts;sink-common-insts>' - -S | value) || exit 2
printf '%s\n' '== f(0, poison), folded without the pass'
printf '%s\n' "$right" '== The same after the pass' "$now"
[ "$now" != "$right" ] && there
echo '== The fault does not show'
