define i32 @f(<vscale x 4 x i32> %x, <2 x i32> %y) {
  %v0 = call <vscale x 4 x i32> @llvm.vector.insert.nxv4i32.v2i32(<vscale x 4 x i32> %x, <2 x i32> %y, i64 2)
  %v1 = extractelement <vscale x 4 x i32> %v0, i32 -1
  ret i32 %v1
}

declare <vscale x 4 x i32> @llvm.vector.insert.nxv4i32.v2i32(<vscale x 4 x i32>, <2 x i32>, i64)
