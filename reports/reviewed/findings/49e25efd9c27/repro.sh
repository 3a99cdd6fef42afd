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
printf '%s\n' '== opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -passes=loop-idiom'
output=$(opt-22 -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -passes=loop-idiom case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
@.crctable = private constant [256 x i32] zeroinitializer
define i32 @f(i32 %x) #0 {
b0:
br label %b1
b1:                                               ; preds = %b1, %b0
%v1 = phi i32 [ 0, %b0 ], [ %v6, %b1 ]
%crc = phi i32 [ %x, %b0 ], [ %crc.next, %b1 ]
%indexer.hi = lshr i32 %crc, 24
%indexer.hi.lo.byte = trunc i32 %indexer.hi to i8
%indexer.ext = zext i8 %indexer.hi.lo.byte to i64
%tbl.ptradd = getelementptr inbounds i32, ptr @.crctable, i64 %indexer.ext
%tbl.ld = load i32, ptr %tbl.ptradd, align 4
%crc.be.shift = shl i32 %crc, 8
%crc.next = xor i32 %crc.be.shift, %tbl.ld
%v2 = shl i32 poison, 1
%v4 = xor i32 %v2, 0
%v6 = add i32 %v1, 1
%exit.cond = icmp ne i32 %v1, 3
br i1 %exit.cond, label %b1, label %b2
b2:                                               ; preds = %b1
%v4.lcssa = phi i32 [ %v4, %b1 ]
%v5.lcssa = phi i32 [ %crc.next, %b1 ]
call void @use.i32(i32 %v4.lcssa)
ret i32 %v5.lcssa
}
declare void @use.i32(i32) #0
attributes #0 = { "target-cpu"="x86-64-v3" }'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   use.i32(0)'
printf '%s\n' 'the output gives: use.i32(poison)'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
