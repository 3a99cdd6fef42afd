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
printf '%s\n' '== mlir-opt --convert-vector-to-spirv'
said=$({ mlir-opt-22 --convert-vector-to-spirv --mlir-disable-threading case.mlir; } 2>&1)
status=$?
printf '%s\n' "$said"
echo "== Exit status $status"
case $status in 126 | 127) exit 2 ;; esac
case $said in *'LLVM ERROR'* | *Sanitizer:* | *'runtime error:'*) there ;; esac
[ "$status" -gt 128 ] && there
echo '== The fault does not show'
