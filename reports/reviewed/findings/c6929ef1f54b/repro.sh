#!/bin/sh
# Shows the fault with the reference's tools alone.
cd "$(dirname "$0")" || exit 2
echo '== The case'
cat case.mlir
printf '%s\n' '== mlir-opt --canonicalize'
mlir-opt-22 --canonicalize case.mlir
echo "== Exit status $?"
printf '%s\n' '== For f(-2147483648)'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: poison'
