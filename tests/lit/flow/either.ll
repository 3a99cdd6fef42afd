; minnum may give either of two values. Where such a lane is moved and its second value is not,
; it must become a wider set.
; RUN: arithfuzz check --json %s -- opt-22 -passes=instcombine | FileCheck %s

; CHECK: "filled", "verdict": "agree"{{.*}}"sampled"
define void @filled(ptr %p, float %x) {
  %least = call float @llvm.minnum.f32(float %x, float 1.0)
  %byte = call i8 @llvm.fptoui.sat.i8.f32(float %least)
  call void @llvm.memset.p0.i64(ptr %p, i8 %byte, i64 1, i1 false)
  ret void
}

; CHECK: "spread", "verdict": "agree"{{.*}}"sampled"
define <vscale x 16 x i1> @spread(<vscale x 4 x float> %x) {
  %least = call <vscale x 4 x float> @llvm.minnum.nxv4f32(<vscale x 4 x float> %x, <vscale x 4 x float> splat (float 1.0))
  %one = fcmp oeq <vscale x 4 x float> splat (float 1.0), %least
  %r = call <vscale x 16 x i1> @llvm.aarch64.sve.convert.to.svbool.nxv4i1(<vscale x 4 x i1> %one)
  ret <vscale x 16 x i1> %r
}
