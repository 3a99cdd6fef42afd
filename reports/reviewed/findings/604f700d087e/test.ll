; RUN: opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -slp-threshold=-100 -passes=slp-vectorizer %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define i1 @witness() {
; CHECK-NEXT: ret i1 false

define i1 @f(<2 x i1> %x, i1 %y, i1 %z) {
  %v0 = extractelement <2 x i1> %x, i32 0
  %v1 = icmp sle i1 %v0, %y
  %v2 = xor i1 undef, undef
  %v3 = icmp sle i1 %v2, %z
  %v4 = icmp slt i1 %v1, %v3
  ret i1 %v4
}
define i1 @witness() {
  %r = call i1 @f(<2 x i1> <i1 false, i1 poison>, i1 false, i1 false) alwaysinline
  ret i1 %r
}
