#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.mlir
printf '%s\n' '== mlir-opt --arith-expand'
mlir-opt-22 --arith-expand case.mlir
echo "== Exit status $?"
printf '%s\n' '== For f(0x00000000, 0x80000000)'
printf '%s\n' 'the case gives:   0x00000000'
printf '%s\n' 'the output gives: 0x80000000'
called() {
  cat case.mlir - <<'END'
func.func @inputs() -> (f32, f32) {
  %0 = arith.constant 0.0 : f32
  %1 = arith.constant -0.0 : f32
  return %0, %1 : f32, f32
}
func.func @witness() -> (f32) {
  %in:2 = call @inputs() : () -> (f32, f32)
  %out:1 = call @f(%in#0, %in#1) : (f32, f32) -> (f32)
  return %out#0 : f32
}
END
}
echo '== The same, as MLIR folds it without the pass'
called | mlir-opt-22 --inline=default-pipeline= --sccp --cse | sed -n '/@witness/,/^  }/p'
echo '== The same, as MLIR folds it after the pass'
called | mlir-opt-22 --arith-expand --inline=default-pipeline= --sccp --cse | sed -n '/@witness/,/^  }/p'
