; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S

; This fails until the fault is fixed.

define { <3 x half>, <3 x half> } @f(<3 x half> %x) {
  %v0 = shufflevector <3 x half> %x, <3 x half> %x, <3 x i32> zeroinitializer
  %v1 = call { <3 x half>, <3 x half> } @llvm.modf.v3f16(<3 x half> %v0)
  ret { <3 x half>, <3 x half> } %v1
}

declare { <3 x half>, <3 x half> } @llvm.modf.v3f16(<3 x half>)
