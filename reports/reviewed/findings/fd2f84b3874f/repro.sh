#!/bin/sh
# Shows the fault with the reference's tools alone.
# Exits with 1 if it is there, with 0 if not, and with 2 if it cannot tell.
cd "$(dirname "$0")" || exit 2
there() {
  echo '== The fault is there'
  exit 1
}
echo '== The case'
cat case.mlir
printf '%s\n' '== mlir-opt --math-expand-ops'
mlir-opt-22 --math-expand-ops case.mlir || exit 2
called() {
  cat case.mlir - <<'END'
func.func @inputs() -> i3 {
  %0 = arith.constant 1 : i3
  return %0 : i3
}
func.func @witness() -> (i3) {
  %in:1 = call @inputs() : () -> (i3)
  %out:1 = call @f(%in#0) : (i3) -> (i3)
  return %out#0 : i3
}
END
}
value() {
  mlir-opt-22 --inline=default-pipeline= --sccp --cse - | sed -n '/@witness/,/^ *}$/p' | grep .
}
right=$(called | value) || exit 2
now=$(called | mlir-opt-22 --math-expand-ops - | value) || exit 2
printf '%s\n' '== f(1), folded without the pass'
printf '%s\n' "$right" '== The same after the pass' "$now"
[ "$now" != "$right" ] && there
echo '== The fault does not show'
