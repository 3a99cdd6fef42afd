define <vscale x 4 x i1> @f(<vscale x 4 x i1> %x) {
  %v0 = zext <vscale x 4 x i1> %x to <vscale x 4 x i32>
  %v1 = shufflevector <vscale x 4 x i32> %v0, <vscale x 4 x i32> splat (i32 1), <vscale x 4 x i32> zeroinitializer
  %v2 = icmp ule <vscale x 4 x i32> %v1, splat (i32 1)
  %v3 = icmp sle <vscale x 4 x i1> %v2, zeroinitializer
  ret <vscale x 4 x i1> %v3
}
