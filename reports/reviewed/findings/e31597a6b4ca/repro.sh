#!/bin/sh
# Exits with 1 if the fault is there, with 0 if not, and with 2 if it cannot tell.
source=$(cd "$(dirname "$0")" && pwd)/case.f90
work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
command -v flang-new-22 >/dev/null || exit 2
flang-new-22 -O0 -funsigned -module-dir "$work" "$source" -S -emit-llvm -o "$work/case.ll" || exit 2
echo 'expected: zeroext i8 ReduceUnsigned1Ref(ptr, ptr, ptr, i32, i32, ptr, ptr, i1)'
! grep -F 'signext i8 @_FortranAReduceUnsigned1Ref(' "$work/case.ll"
