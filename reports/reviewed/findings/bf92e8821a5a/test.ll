; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define <4 x i1> @witness() {
; CHECK-NEXT: ret <4 x i1> <i1 poison, i1 false, i1 false, i1 false>

define <4 x i1> @f(<4 x i32> noundef %x, <4 x i32> %y, <4 x i32> %z) {
  %v0 = icmp ugt <4 x i32> %z, %y
  %v1 = icmp ne <4 x i32> %z, zeroinitializer
  %v2 = icmp ule <4 x i32> %x, zeroinitializer
  %v3 = shufflevector <4 x i1> %v1, <4 x i1> %v2, <4 x i32> <i32 0, i32 0, i32 0, i32 4>
  %v4 = select <4 x i1> %v0, <4 x i1> zeroinitializer, <4 x i1> %v3
  ret <4 x i1> %v4
}
define <4 x i1> @witness() {
  %r = call <4 x i1> @f(<4 x i32> zeroinitializer, <4 x i32> zeroinitializer, <4 x i32> <i32 poison, i32 -2147483646, i32 14, i32 2147483646>) alwaysinline
  ret <4 x i1> %r
}
