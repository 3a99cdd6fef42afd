; RUN: opt -passes=correlated-propagation %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f([0, 0]) it gives [poison, poison],
; where it should give [any value, any value].
; CHECK: define range(i32 0, 15) <2 x i32> @f(<2 x i1> %x) {
; CHECK-NEXT: %v0 = select <2 x i1> %x, <2 x i32> zeroinitializer, <2 x i32> undef
; CHECK-NEXT: %v1 = xor <2 x i32> <i32 14, i32 0>, %v0
; CHECK-NEXT: ret <2 x i32> %v1
; CHECK-NEXT: }

define <2 x i32> @f(<2 x i1> %x) {
  %v0 = select <2 x i1> %x, <2 x i32> zeroinitializer, <2 x i32> undef
  %v1 = xor <2 x i32> <i32 14, i32 0>, %v0
  ret <2 x i32> %v1
}
