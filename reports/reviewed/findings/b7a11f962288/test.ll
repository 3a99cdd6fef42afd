; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define i32 @witness() {
; CHECK-NEXT: ret i32 -1

define i32 @f(<1 x i1> %x) {
  %v0 = sext <1 x i1> %x to <1 x i32>
  %v1 = call i32 @llvm.vector.reduce.mul.v1i32(<1 x i32> %v0)
  ret i32 %v1
}

declare i32 @llvm.vector.reduce.mul.v1i32(<1 x i32>)
define i32 @witness() {
  %r = call i32 @f(<1 x i1> splat (i1 true)) alwaysinline
  ret i32 %r
}
