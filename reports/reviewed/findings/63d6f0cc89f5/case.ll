define <vscale x 4 x i32> @f(ptr %x, i32 %y) {
  %v0 = load <vscale x 4 x i32>, ptr %x
  %v1 = insertelement <vscale x 4 x i32> %v0, i32 %y, i32 7
  store <vscale x 4 x i32> %v1, ptr %x
  ret <vscale x 4 x i32> %v0
}
