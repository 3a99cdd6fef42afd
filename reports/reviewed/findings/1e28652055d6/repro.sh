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
printf '%s\n' '== opt -mtriple=aarch64-linux-gnu -slp-threshold=-10 -passes=slp-vectorizer'
opt-22 -mtriple=aarch64-linux-gnu -slp-threshold=-10 -passes=slp-vectorizer case.ll -S || exit 2
called() {
  cat case.ll - <<'END'
define <2 x float> @witness() {
  %r = call <2 x float> @f(i8 2, i8 -1, <2 x float> <float -2.0, float 4.0>) alwaysinline
  ret <2 x float> %r
}
END
}
value() {
  opt-22 -passes=always-inline,instsimplify -S - | sed -n '/@witness/,/^ *}$/p' | grep .
}
right=$(called | value) || exit 2
now=$(called | opt-22 -mtriple=aarch64-linux-gnu -slp-threshold=-10 -passes=slp-vectorizer - -S | value) || exit 2
printf '%s\n' '== f(2, -1, [0xC0000000, 0x40800000]), folded without the pass'
printf '%s\n' "$right" '== The same after the pass' "$now"
[ "$now" != "$right" ] && there
echo '== The fault does not show'
