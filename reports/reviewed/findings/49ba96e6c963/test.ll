; RUN: opt -mtriple=aarch64-linux-gnu -mattr=+sve2 '-passes=instcombine<no-verify-fixpoint>' %s -S

; This fails until the fault is fixed.

define <vscale x 8 x i16> @f(i16 %x, i16 %y) {
  %v0 = insertelement <2 x i16> splat (i16 -2), i16 %x, i16 %y
  %v1 = call <vscale x 8 x i16> @llvm.vector.insert.nxv8i16.v2i16(<vscale x 8 x i16> poison, <2 x i16> %v0, i64 0)
  %v2 = call <vscale x 8 x i16> @llvm.aarch64.sve.dupq.lane.nxv8i16(<vscale x 8 x i16> %v1, i64 0)
  ret <vscale x 8 x i16> %v2
}

declare <vscale x 8 x i16> @llvm.vector.insert.nxv8i16.v2i16(<vscale x 8 x i16>, <2 x i16>, i64)
declare <vscale x 8 x i16> @llvm.aarch64.sve.dupq.lane.nxv8i16(<vscale x 8 x i16>, i64)
