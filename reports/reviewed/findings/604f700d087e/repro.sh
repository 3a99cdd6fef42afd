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
printf '%s\n' '== opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -slp-threshold=-100 -passes=slp-vectorizer'
opt-22 -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -slp-threshold=-100 -passes=slp-vectorizer case.ll -S || exit 2
called() {
  cat case.ll - <<'END'
define i1 @witness() {
  %r = call i1 @f(<2 x i1> <i1 false, i1 poison>, i1 false, i1 false) alwaysinline
  ret i1 %r
}
END
}
value() {
  opt-22 -passes=always-inline,instsimplify -S - | sed -n '/@witness/,/^ *}$/p' | grep .
}
right=$(called | value) || exit 2
now=$(called | opt-22 -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -slp-threshold=-100 -passes=slp-vectorizer - -S | value) || exit 2
printf '%s\n' '== f([0, poison], 0, 0), folded without the pass'
printf '%s\n' "$right" '== The same after the pass' "$now"
[ "$now" != "$right" ] && there
echo '== The fault does not show'
