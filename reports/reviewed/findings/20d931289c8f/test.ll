; RUN: opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -passes=loop-idiom %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(poison) it gives undefined behaviour,
; where it should give poison.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
; CHECK: @.crctable = private constant [256 x i32] zeroinitializer
; CHECK: define i32 @f(i32 %x) #0 {
; CHECK-NEXT: b0:
; CHECK-NEXT: br label %b1
; CHECK: b1:                                               ; preds = %b1, %b0
; CHECK-NEXT: %v1 = phi i32 [ 0, %b0 ], [ %v6, %b1 ]
; CHECK-NEXT: %crc = phi i32 [ %x, %b0 ], [ %crc.next, %b1 ]
; CHECK-NEXT: %indexer.hi = lshr i32 %crc, 24
; CHECK-NEXT: %indexer.hi.lo.byte = trunc i32 %indexer.hi to i8
; CHECK-NEXT: %indexer.ext = zext i8 %indexer.hi.lo.byte to i64
; CHECK-NEXT: %tbl.ptradd = getelementptr inbounds i32, ptr @.crctable, i64 %indexer.ext
; CHECK-NEXT: %tbl.ld = load i32, ptr %tbl.ptradd, align 4
; CHECK-NEXT: %crc.be.shift = shl i32 %crc, 8
; CHECK-NEXT: %crc.next = xor i32 %crc.be.shift, %tbl.ld
; CHECK-NEXT: %v6 = add i32 %v1, 1
; CHECK-NEXT: %exit.cond = icmp ne i32 %v1, 0
; CHECK-NEXT: br i1 %exit.cond, label %b1, label %b2
; CHECK: b2:                                               ; preds = %b1
; CHECK-NEXT: %v5.lcssa = phi i32 [ %crc.next, %b1 ]
; CHECK-NEXT: ret i32 %v5.lcssa
; CHECK-NEXT: }
; CHECK: attributes #0 = { "target-cpu"="x86-64-v3" }

define i32 @f(i32 %x) {
b0:
  br label %b1
b1:
  %v0 = phi i32 [ %x, %b0 ], [ %v5, %b1 ]
  %v1 = phi i32 [ 0, %b0 ], [ %v6, %b1 ]
  %v2 = shl i32 %v0, 1
  %v3 = icmp slt i32 %v0, 0
  %v4 = xor i32 %v2, 0
  %v5 = select i1 %v3, i32 %v4, i32 %v2
  %v6 = add i32 %v1, 1
  %v7 = icmp slt i32 %v6, 8
  br i1 %v7, label %b1, label %b2
b2:
  ret i32 %v5
}
