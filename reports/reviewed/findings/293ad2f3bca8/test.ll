; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define i64 @witness() {
; CHECK-NEXT: ret i64 -8388608

define i64 @f(float %x) {
  %v0 = fptosi float %x to i64
  %v1 = uitofp i64 %v0 to double
  %v2 = fptoui double %v1 to i64
  ret i64 %v2
}
define i64 @witness() {
  %r = call i64 @f(float -8388607.5) alwaysinline
  ret i64 %r
}
