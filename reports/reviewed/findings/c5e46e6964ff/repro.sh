#!/bin/sh
# Shows the fault with the reference's tools alone.
# Exits with 1 if it is there, with 0 if not, and with 2 if it cannot tell.
cd "$(dirname "$0")" || exit 2
there() {
  echo '== The fault is there'
  exit 1
}
echo '== The case'
cat case.ll
printf '%s\n' '== opt -mtriple=aarch64-linux-gnu -mattr=+sve2 -passes=gvn'
output=$(opt-22 -mtriple=aarch64-linux-gnu -mattr=+sve2 -passes=gvn case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"
define <2 x i8> @f(ptr %x, <2 x i32> %y) #0 {
store <2 x i32> %y, ptr %x, align 8
%1 = bitcast <2 x i32> %y to i64
%2 = trunc i64 %1 to i16
%3 = bitcast i16 %2 to <2 x i8>
ret <2 x i8> %3
}
attributes #0 = { "target-features"="+sve2" }'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f([213, 2, 255, 242, 14, 0, 255, 8, 213, 8, 121, 237, 165, 62, 137, 223, 13, 119, 69, 30, 19, 143, 165, 224, 159, 50, 201, 5, 198, 80, 126, 50, 17, 230, 217, 47, 11, 81, 76, 241, 78, 23, 148, 195, 216, 167, 130, 78, 242, 84, 163, 78, 210, 195, 161, 245, 76, 133, 209, 113, 67, 56, 122, 8, 31, 139, 129, 134, 70, 249, 74, 85, 143, 127, 134, 224, 27, 225, 195, 123, 145, 81, 95, 195, 237, 239, 152, 27, 245, 189, 19, 137, 169, 234, 238, 124, 139, 243, 235, 53, 224, 74, 230, 134, 50, 239, 168, 103, 101, 155, 162, 135, 166, 70, 213, 164, 119, 90, 101, 32, 0, 59, 167, 91, 231, 1, 93, 168, 79, 110, 89, 57, 191, 24, 26, 113, 1, 79, 169, 59, 9, 183, 80, 139, 95, 167, 117, 121, 119, 231, 64, 41, 73, 100, 165, 162, 186, 247, 55, 49, 130, 130, 8, 136, 36, 190, 164, 6, 149, 200, 218, 140, 104, 35, 88, 104, 202, 128, 158, 79, 183, 137, 18, 175, 100, 74, 55, 111, 163, 125, 101, 98, 68, 171, 243, 37, 142, 190, 77, 101, 69, 163, 215, 41, 152, 202, 217, 109, 55, 193, 231, 253, 13, 34, 65, 209, 191, 166, 55, 152, 141, 164, 159, 81, 168, 154, 69, 255, 69, 110, 135, 176, 49, 187, 241, 30, 165, 208, 210, 132, 94, 121, 131, 23, 169, 208, 81, 141, 235, 177, 250, 81, 7, 216, 132, 34], [2, poison]), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [2, 0]'
printf '%s\n' 'the output gives: [poison, poison]'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
