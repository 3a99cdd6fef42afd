; RUN: opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -slp-threshold=-100 -passes=slp-vectorizer %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define i32 @witness() {
; CHECK-NEXT: ret i32 12

define i32 @f(i32 %x, i32 %y) {
  %v0 = mul i32 %x, %y
  %v1 = add i32 %x, 0
  %v2 = add i32 %v1, %v0
  ret i32 %v2
}
define i32 @witness() {
  %r = call i32 @f(i32 4, i32 2) alwaysinline
  ret i32 %r
}
