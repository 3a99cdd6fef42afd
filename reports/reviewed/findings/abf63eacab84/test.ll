; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(-1) it gives poison,
; where it should give any value.
; CHECK: define half @f(i32 %x) {
; CHECK-NEXT: %v0 = uitofp i32 %x to half
; CHECK-NEXT: %v1 = fmul half %v0, 0xH0000
; CHECK-NEXT: %v2 = bitcast half %v1 to i16
; CHECK-NEXT: %v3 = uitofp nneg i16 %v2 to half
; CHECK-NEXT: ret half %v3
; CHECK-NEXT: }

define half @f(i32 %x) {
  %v0 = uitofp i32 %x to half
  %v1 = fmul half 0.0, %v0
  %v2 = bitcast half %v1 to i16
  %v3 = uitofp i16 %v2 to half
  ret half %v3
}
