define <4 x i32> @f(<vscale x 4 x i16> %x, <vscale x 16 x i16> %y) {
  %v0 = call <vscale x 16 x i16> @llvm.vector.insert.nxv16i16.nxv4i16(<vscale x 16 x i16> %y, <vscale x 4 x i16> %x, i64 0)
  %v1 = call <4 x i16> @llvm.vector.extract.v4i16.nxv16i16(<vscale x 16 x i16> %v0, i64 0)
  %v2 = zext <4 x i16> %v1 to <4 x i32>
  ret <4 x i32> %v2
}

declare <vscale x 16 x i16> @llvm.vector.insert.nxv16i16.nxv4i16(<vscale x 16 x i16>, <vscale x 4 x i16>, i64)
declare <4 x i16> @llvm.vector.extract.v4i16.nxv16i16(<vscale x 16 x i16>, i64)
