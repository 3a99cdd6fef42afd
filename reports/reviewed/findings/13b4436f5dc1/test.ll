; RUN: opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -passes=vector-combine %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define i32 @witness() {
; CHECK-NEXT: ret i32 -236

define i32 @f(<3 x i32> %x) {
  %v0 = shufflevector <3 x i32> %x, <3 x i32> poison, <3 x i32> <i32 1, i32 2, i32 poison>
  %v1 = mul <3 x i32> %v0, %x
  %v2 = shufflevector <3 x i32> %v1, <3 x i32> poison, <3 x i32> <i32 1, i32 poison, i32 poison>
  %v3 = mul <3 x i32> %v1, %v2
  %v4 = extractelement <3 x i32> %v3, i64 0
  ret i32 %v4
}
define i32 @witness() {
  %r = call i32 @f(<3 x i32> <i32 59, i32 2, i32 -1>) alwaysinline
  ret i32 %r
}
