define <vscale x 1 x i32> @f(<vscale x 1 x i32> %x, <vscale x 1 x i32> %y) {
  %v0 = udiv <vscale x 1 x i32> %x, %y
  ret <vscale x 1 x i32> %v0
}
