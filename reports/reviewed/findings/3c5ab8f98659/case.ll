define <vscale x 3 x i32> @f(<vscale x 3 x i8> %x) {
  %v0 = sext <vscale x 3 x i8> %x to <vscale x 3 x i32>
  ret <vscale x 3 x i32> %v0
}
