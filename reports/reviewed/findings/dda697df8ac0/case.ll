define <vscale x 16 x float> @f(i64 %x, <vscale x 16 x float> %y, float %z) {
  %v0 = or i64 %x, -9223372036854775808
  %v1 = sub nuw i64 1, %v0
  %v2 = insertelement <vscale x 16 x float> %y, float %z, i64 %v1
  ret <vscale x 16 x float> %v2
}
