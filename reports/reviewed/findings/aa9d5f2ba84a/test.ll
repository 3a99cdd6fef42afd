; RUN: not opt -passes=verify %s -S

; This fails until the fault is fixed.

define i32 @f(<vscale x 4 x float> %x) {
  %v0 = call i32 @llvm.experimental.cttz.elts.i32.nxv4f32(<vscale x 4 x float> %x, i1 false)
  ret i32 %v0
}

declare i32 @llvm.experimental.cttz.elts.i32.nxv4f32(<vscale x 4 x float>, i1)
