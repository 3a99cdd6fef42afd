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
printf '%s\n' '== opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -passes=vector-combine'
opt-22 -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -passes=vector-combine case.ll -S || exit 2
called() {
  cat case.ll - <<'END'
define i32 @witness() {
  %r = call i32 @f(<6 x i32> <i32 235, i32 1, i32 16382, i32 2147483647, i32 0, i32 -2>) alwaysinline
  ret i32 %r
}
END
}
value() {
  opt-22 -passes=always-inline,instsimplify -S - | sed -n '/@witness/,/^ *}$/p' | grep .
}
right=$(called | value) || exit 2
now=$(called | opt-22 -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -passes=vector-combine - -S | value) || exit 2
printf '%s\n' '== f([235, 1, 16382, 2147483647, 0, -2]), folded without the pass'
printf '%s\n' "$right" '== The same after the pass' "$now"
[ "$now" != "$right" ] && there
echo '== The fault does not show'
