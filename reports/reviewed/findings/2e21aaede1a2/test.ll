; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <vscale x 4 x i1> @f(<vscale x 4 x i1> %x) {
  %v0 = call <1 x i1> @llvm.vector.extract.v1i1.nxv4i1(<vscale x 4 x i1> zeroinitializer, i64 0)
  %v1 = call <vscale x 4 x i1> @llvm.vector.insert.nxv4i1.v1i1(<vscale x 4 x i1> %x, <1 x i1> %v0, i64 0)
  ret <vscale x 4 x i1> %v1
}

declare <1 x i1> @llvm.vector.extract.v1i1.nxv4i1(<vscale x 4 x i1>, i64)
declare <vscale x 4 x i1> @llvm.vector.insert.nxv4i1.v1i1(<vscale x 4 x i1>, <1 x i1>, i64)
