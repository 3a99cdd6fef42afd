; RUN: opt -mtriple=x86_64-linux-gnu '-passes=simplifycfg<switch-range-to-icmp;switch-to-lookup;hoist-common-insts;sink-common-insts>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define i32 @witness() {
; CHECK-NEXT: ret i32 undef

define i32 @f(i32 %x, i16 %y) {
b0:
  switch i16 %y, label %b1 [
    i16 0, label %b2
    i16 2, label %b3
  ]
b1:
  br label %b4
b2:
  br label %b4
b3:
  br label %b4
b4:
  %v0 = phi i32 [ undef, %b1 ], [ %x, %b2 ], [ %x, %b3 ]
  ret i32 %v0
}
define i32 @witness() {
  %r = call i32 @f(i32 poison, i16 3) alwaysinline
  ret i32 %r
}
