; RUN: opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -passes=loop-idiom %s -S

; This fails until the fault is fixed.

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
  %v8 = or i1 %v7, false
  br i1 %v8, label %b1, label %b2
b2:
  ret i32 %v5
}
