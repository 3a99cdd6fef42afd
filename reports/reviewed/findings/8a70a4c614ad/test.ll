; RUN: opt -mtriple=aarch64-linux-gnu -slp-threshold=-10 -passes=slp-vectorizer %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define i32 @witness() {
; CHECK-NEXT: ret i32 -3

define i32 @f(i32 %x, i32 %y, i32 %z) {
  %v0 = mul i32 1, %x
  %v1 = sub i32 %z, %y
  %v2 = xor i32 %v1, %v0
  ret i32 %v2
}
define i32 @witness() {
  %r = call i32 @f(i32 6, i32 5, i32 0) alwaysinline
  ret i32 %r
}
