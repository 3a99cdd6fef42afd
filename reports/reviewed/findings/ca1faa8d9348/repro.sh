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
printf '%s\n' '== mlir-opt --arith-int-range-narrowing=int-bitwidths-supported=8,16,32'
mlir-opt-22 --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 case.mlir || exit 2
called() {
  cat case.mlir - <<'END'
func.func @inputs() -> i8 {
  %0 = arith.constant -1 : i8
  return %0 : i8
}
func.func @witness() -> (i16) {
  %in:1 = call @inputs() : () -> (i8)
  %out:1 = call @f(%in#0) : (i8) -> (i16)
  return %out#0 : i16
}
END
}
value() {
  mlir-opt-22 --inline=default-pipeline= --sccp --cse - | sed -n '/@witness/,/^ *}$/p' | grep .
}
right=$(called | value) || exit 2
now=$(called | mlir-opt-22 --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 - | value) || exit 2
printf '%s\n' '== f(-1), folded without the pass'
printf '%s\n' "$right" '== The same after the pass' "$now"
[ "$now" != "$right" ] && there
echo '== The fault does not show'
