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
printf '%s\n' '== opt -replexitval=always -passes=indvars'
output=$(opt-22 -replexitval=always -passes=indvars case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='define i12 @f() {
b0:
br label %b1
b1:                                               ; preds = %b1, %b0
br i1 true, label %b1, label %b2
b2:                                               ; preds = %b1
ret i12 10
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   12'
printf '%s\n' 'the output gives: does not end'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
