define <2 x float> @f(i8 %x, i8 %y, <2 x float> %z) {
  %v0 = sext i8 %x to i64
  %v1 = uitofp i64 %v0 to float
  %v2 = sext i8 %y to i64
  %v3 = uitofp i64 %v2 to float
  %v4 = insertelement <2 x float> %z, float %v1, i64 1
  %v5 = insertelement <2 x float> %v4, float %v3, i64 0
  ret <2 x float> %v5
}
