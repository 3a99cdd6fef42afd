; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define float @witness() {
; CHECK-NEXT: ret float +qnan

define float @f(i32 %x) {
  %v0 = sitofp i32 %x to float
  %v1 = fdiv float 0.0, %v0
  %v2 = fdiv float %v1, 2.0
  ret float %v2
}
define float @witness() {
  %r = call float @f(i32 0) alwaysinline
  ret float %r
}
