define <2 x float> @f(float %x, float %y, <2 x float> %z) {
  %v0 = fadd float %y, %y
  %v1 = insertelement <2 x float> %z, float %x, i64 1
  %v2 = insertelement <2 x float> %v1, float %v0, i64 0
  ret <2 x float> %v2
}
