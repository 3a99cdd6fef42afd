; RUN: opt -mtriple=aarch64-linux-gnu -slp-threshold=-10 -passes=slp-vectorizer %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define i32 @witness() {
; CHECK-NEXT: ret i32 4

define i32 @f(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = or i32 %x, 0
  %v2 = sdiv i32 %v0, %v1
  ret i32 %v2
}
define i32 @witness() {
  %r = call i32 @f(i32 -3, i32 4) alwaysinline
  ret i32 %r
}
