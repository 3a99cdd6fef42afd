; RUN: opt -passes=instsimplify %s -S

; This fails until the fault is fixed.

define <16 x i3> @f() {
  %v0 = bitcast <3 x i16> splat (i16 1) to <16 x i3>
  ret <16 x i3> %v0
}
