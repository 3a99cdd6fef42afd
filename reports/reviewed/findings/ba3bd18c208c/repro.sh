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
printf '%s\n' '== mlir-opt --arith-expand'
mlir-opt-22 --arith-expand case.mlir || exit 2
called() {
  cat case.mlir - <<'END'
func.func @inputs() -> (i128, i128) {
  %0 = arith.constant 1 : i128
  %1 = arith.constant -2 : i128
  return %0, %1 : i128, i128
}
func.func @witness() -> (i128) {
  %in:2 = call @inputs() : () -> (i128, i128)
  %out:1 = call @f(%in#0, %in#1) : (i128, i128) -> (i128)
  return %out#0 : i128
}
END
}
value() {
  mlir-opt-22 --inline=default-pipeline= --sccp --cse - | sed -n '/@witness/,/^ *}$/p' | grep .
}
right=$(called | value) || exit 2
now=$(called | mlir-opt-22 --arith-expand - | value) || exit 2
printf '%s\n' '== f(1, -2), folded without the pass'
printf '%s\n' "$right" '== The same after the pass' "$now"
[ "$now" != "$right" ] && there
echo '== The fault does not show'
