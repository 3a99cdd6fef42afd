; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -filetype=obj -relocation-model=pic %s -o /dev/null

; This fails until the fault is fixed.

define <16 x i32> @f(<vscale x 4 x i32> %x) {
  %v0 = call <16 x i32> @llvm.vector.extract.v16i32.nxv4i32(<vscale x 4 x i32> %x, i64 -256)
  ret <16 x i32> %v0
}

declare <16 x i32> @llvm.vector.extract.v16i32.nxv4i32(<vscale x 4 x i32>, i64)
