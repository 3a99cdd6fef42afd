; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define <2 x i32> @witness() {
; CHECK-NEXT: ret <2 x i32> zeroinitializer

define <2 x i32> @f(<2 x i32> %x) {
  %v0 = add <2 x i32> %x, splat (i32 1)
  %v1 = mul <2 x i32> %v0, <i32 undef, i32 0>
  ret <2 x i32> %v1
}
define <2 x i32> @witness() {
  %r = call <2 x i32> @f(<2 x i32> <i32 -3, i32 6>) alwaysinline
  ret <2 x i32> %r
}
