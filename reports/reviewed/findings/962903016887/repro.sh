#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.mlir
printf '%s\n' '== mlir-opt --canonicalize'
mlir-opt-22 --canonicalize case.mlir
echo "== Exit status $?"
printf '%s\n' '== For f(-9223372036854775808)'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: -9223372036854775808'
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
echo '== The same, as MLIR folds it without the pass'
called | mlir-opt-22 --inline=default-pipeline= --sccp --cse | sed -n '/@witness/,/^  }/p'
echo '== The same, as MLIR folds it after the pass'
called | mlir-opt-22 --canonicalize --inline=default-pipeline= --sccp --cse | sed -n '/@witness/,/^  }/p'
