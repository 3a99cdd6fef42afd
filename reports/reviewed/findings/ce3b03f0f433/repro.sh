#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.mlir
printf '%s\n' '== mlir-opt --arith-expand=include-f8e8m0=true'
mlir-opt-22 --arith-expand=include-f8e8m0=true case.mlir
echo "== Exit status $?"
printf '%s\n' '== For f(0x00)'
printf '%s\n' 'the case gives:   0x00400000'
printf '%s\n' 'the output gives: 0x00000000'
called() {
  cat case.mlir - <<'END'
func.func @inputs() -> f8E8M0FNU {
  %0 = arith.constant 0x00 : f8E8M0FNU
  return %0 : f8E8M0FNU
}
func.func @witness() -> (f32) {
  %in:1 = call @inputs() : () -> (f8E8M0FNU)
  %out:1 = call @f(%in#0) : (f8E8M0FNU) -> (f32)
  return %out#0 : f32
}
END
}
echo '== The same, as MLIR folds it without the pass'
called | mlir-opt-22 --inline=default-pipeline= --sccp --cse | sed -n '/@witness/,/^  }/p'
echo '== The same, as MLIR folds it after the pass'
called | mlir-opt-22 --arith-expand=include-f8e8m0=true --inline=default-pipeline= --sccp --cse | sed -n '/@witness/,/^  }/p'
