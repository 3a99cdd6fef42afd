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
printf '%s\n' '== mlir-opt --lower-affine'
mlir-opt-22 --lower-affine case.mlir || exit 2
called() {
  cat case.mlir - <<'END'
func.func @inputs() -> index {
  %0 = arith.constant -9223372036854775808 : index
  return %0 : index
}
func.func @witness() -> (index) {
  %in:1 = call @inputs() : () -> (index)
  %out:1 = call @f(%in#0) : (index) -> (index)
  return %out#0 : index
}
END
}
value() {
  mlir-opt-22 --inline=default-pipeline= --sccp --cse - | sed -n '/@witness/,/^ *}$/p' | grep .
}
right=$(called | value) || exit 2
now=$(called | mlir-opt-22 --lower-affine - | value) || exit 2
printf '%s\n' '== f(-9223372036854775808), folded without the pass'
printf '%s\n' "$right" '== The same after the pass' "$now"
[ "$now" != "$right" ] && there
echo '== The fault does not show'
