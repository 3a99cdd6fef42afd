; Under `nsz` a zero has either sign, so a lane of the mask is either of two values. The intrinsics
; that copy a predicate's lanes must carry that freedom.
; RUN: split-file %s %t
; RUN: exits 0 arithfuzz compare --no-prove %t/loose.ll %t/strict.ll | FileCheck %s
; CHECK: 1 agree

;--- loose.ll
define <vscale x 16 x i1> @f(<vscale x 4 x float> %a) {
  %n = fneg nsz <vscale x 4 x float> %a
  %p = call <vscale x 4 x i1> @llvm.is.fpclass.nxv4f32(<vscale x 4 x float> %n, i32 64)
  %r = call <vscale x 16 x i1> @llvm.aarch64.sve.convert.to.svbool.nxv4i1(<vscale x 4 x i1> %p)
  ret <vscale x 16 x i1> %r
}

;--- strict.ll
define <vscale x 16 x i1> @f(<vscale x 4 x float> %a) {
  %p = call <vscale x 4 x i1> @llvm.is.fpclass.nxv4f32(<vscale x 4 x float> %a, i32 64)
  %r = call <vscale x 16 x i1> @llvm.aarch64.sve.convert.to.svbool.nxv4i1(<vscale x 4 x i1> %p)
  ret <vscale x 16 x i1> %r
}
