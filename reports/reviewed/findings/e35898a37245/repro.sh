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
printf '%s\n' '== opt '\''-passes=instcombine<no-verify-fixpoint>'\'''
opt-22 '-passes=instcombine<no-verify-fixpoint>' case.ll -S || exit 2
called() {
  cat case.ll - <<'END'
define float @witness() {
  %r = call float @f(float 0x7FF8000000000000) alwaysinline
  ret float %r
}
END
}
value() {
  opt-22 -passes=always-inline,instsimplify -S - | sed -n '/@witness/,/^ *}$/p' | grep .
}
right=$(called | value) || exit 2
now=$(called | opt-22 '-passes=instcombine<no-verify-fixpoint>' - -S | value) || exit 2
printf '%s\n' '== f(0x7FC00000), folded without the pass'
printf '%s\n' "$right" '== The same after the pass' "$now"
[ "$now" != "$right" ] && there
echo '== The fault does not show'
