define <vscale x 1 x float> @f(float %x, <vscale x 1 x float> %y) {
  %v0 = insertelement <vscale x 1 x float> %y, float %x, i32 1
  %v1 = insertelement <vscale x 1 x float> %v0, float %x, i32 0
  ret <vscale x 1 x float> %v1
}
