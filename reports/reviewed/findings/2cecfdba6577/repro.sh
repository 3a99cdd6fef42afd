#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.mlir
printf '%s\n' '== mlir-opt --canonicalize'
mlir-opt-22 --canonicalize case.mlir
echo "== Exit status $?"
printf '%s\n' '== The rule: no input may crash the tool'
