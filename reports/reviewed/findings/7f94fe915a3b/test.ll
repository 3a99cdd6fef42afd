; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define float @witness() {
; CHECK-NEXT: ret float 0xFFF0000000000000

define float @f(i32 %x) {
  %v0 = shl i32 %x, 31
  %v1 = sitofp i32 %v0 to half
  %v2 = fpext half %v1 to float
  ret float %v2
}
define float @witness() {
  %r = call float @f(i32 1) alwaysinline
  ret float %r
}
