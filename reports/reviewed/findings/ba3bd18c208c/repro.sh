#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.mlir
printf '%s\n' '== mlir-opt --arith-expand'
mlir-opt-22 --arith-expand case.mlir
echo "== Exit status $?"
printf '%s\n' '== For f(-1, 2)'
printf '%s\n' 'the case gives:   -1'
printf '%s\n' 'the output gives: 18446744073709551615'
called() {
  cat case.mlir - <<'END'
func.func @inputs() -> (i128, i128) {
  %0 = arith.constant -1 : i128
  %1 = arith.constant 2 : i128
  return %0, %1 : i128, i128
}
func.func @witness() -> (i128) {
  %in:2 = call @inputs() : () -> (i128, i128)
  %out:1 = call @f(%in#0, %in#1) : (i128, i128) -> (i128)
  return %out#0 : i128
}
END
}
echo '== The same, as MLIR folds it without the pass'
called | mlir-opt-22 --inline=default-pipeline= --sccp --cse | sed -n '/@witness/,/^  }/p'
echo '== The same, as MLIR folds it after the pass'
called | mlir-opt-22 --arith-expand --inline=default-pipeline= --sccp --cse | sed -n '/@witness/,/^  }/p'
