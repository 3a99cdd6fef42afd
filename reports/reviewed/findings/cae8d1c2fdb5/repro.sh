#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.mlir
printf '%s\n' '== mlir-opt --arith-int-range-narrowing=int-bitwidths-supported=8,16,32'
mlir-opt-22 --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 case.mlir
echo "== Exit status $?"
printf '%s\n' '== For f(-128)'
printf '%s\n' 'the case gives:   5'
printf '%s\n' 'the output gives: 2'
called() {
  cat case.mlir - <<'END'
func.func @inputs() -> i8 {
  %0 = arith.constant -128 : i8
  return %0 : i8
}
func.func @witness() -> (i16) {
  %in:1 = call @inputs() : () -> (i8)
  %out:1 = call @f(%in#0) : (i8) -> (i16)
  return %out#0 : i16
}
END
}
echo '== The same, as MLIR folds it without the pass'
called | mlir-opt-22 --inline=default-pipeline= --sccp --cse | sed -n '/@witness/,/^  }/p'
echo '== The same, as MLIR folds it after the pass'
called | mlir-opt-22 --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 --inline=default-pipeline= --sccp --cse | sed -n '/@witness/,/^  }/p'
