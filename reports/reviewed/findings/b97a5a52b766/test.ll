; RUN: opt -passes=constraint-elimination %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f() it gives 0,
; where it should give 1.
; CHECK: define i1 @f() {
; CHECK-NEXT: %v0 = sub nsw i64 -9223372036854775807, 1
; CHECK-NEXT: ret i1 false
; CHECK-NEXT: }

define i1 @f() {
  %v0 = sub nsw i64 -9223372036854775807, 1
  %v1 = icmp sle i64 %v0, 0
  ret i1 %v1
}
