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
printf '%s\n' '== opt -mtriple=x86_64-linux-gnu -passes=vector-combine'
output=$(opt-22 -mtriple=x86_64-linux-gnu -passes=vector-combine case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
define i32 @f(ptr %x) {
%1 = getelementptr inbounds <2 x i32>, ptr %x, i32 0, i1 true
%v1 = load i32, ptr %1, align 4
ret i32 %v1
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f([255, 2, 5, 0, 254, 3, 16, 255, 16, 217, 206, 236, 212, 114, 53, 110, 36, 237, 158, 81, 16, 14, 106, 0, 123, 156, 160, 213, 20, 157, 168, 6, 154, 5, 226, 188, 39, 127, 3, 105, 247, 99, 87, 168, 253, 39, 136, 102, 59, 28, 153, 115, 86, 232, 77, 60, 5, 87, 185, 28, 237, 195, 253, 126, 226, 142, 16, 94, 79, 129, 58, 118, 46, 245, 158, 44, 47, 207, 224, 13, 241, 42, 16, 134, 42, 51, 195, 202, 58, 143, 85, 114, 70, 130, 234, 208, 168, 60, 217, 98, 92, 166, 173, 50, 191, 246, 72, 55, 116, 100, 46, 247, 5, 41, 123, 206, 128, 186, 54, 248, 37, 107, 208, 20, 39, 205, 224, 105, 42, 115, 23, 85, 131, 184, 37, 97, 102, 23, 205, 54, 56, 209, 157, 81, 125, 71, 3, 142, 63, 130, 8, 152, 57, 242, 29, 20, 247, 49, 74, 255, 131, 81, 118, 19, 80, 164, 82, 21, 46, 239, 3, 95, 38, 182, 137, 24, 1, 36, 84, 223, 147, 126, 186, 32, 146, 198, 110, 32, 95, 207, 255, 14, 77, 131, 73, 133, 12, 146, 181, 135, 209, 240, 244, 191, 40, 227, 184, 79, 117, 135, 211, 173, 198, 118, 79, 43, 248, 61, 50, 92, 14, 109, 51, 49, 171, 78, 134, 160, 41, 123, 254, 42, 45, 143, 247, 244, 223, 5, 1, 253, 65, 218, 110, 236, 36, 97, 35, 198, 241, 97, 186, 191, 111, 231, 122, 20]), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   -15727618'
printf '%s\n' 'the output gives: undefined behaviour'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
