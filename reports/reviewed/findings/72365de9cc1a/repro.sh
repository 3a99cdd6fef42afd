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
printf '%s\n' '== mlir-opt --convert-vector-to-llvm'
output=$(mlir-opt-22 --convert-vector-to-llvm case.mlir) && printf '%s\n' "$output" &&
  printf '%s\n' "$output" | mlir-opt-22 -
status=$?
echo "== Exit status $status"
case $status in 126 | 127) exit 2 ;; esac
[ "$status" -ne 0 ] && there
echo '== The fault does not show'
