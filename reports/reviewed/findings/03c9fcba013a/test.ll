; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define i1 @witness() {
; CHECK-NEXT: ret i1 true

define i1 @f(float %x) {
  %v0 = fptrunc float %x to bfloat
  %v1 = fcmp oge bfloat %v0, 0xR7F7F
  ret i1 %v1
}
define i1 @witness() {
  %r = call i1 @f(float 0x47EFE00000000000) alwaysinline
  ret i1 %r
}
