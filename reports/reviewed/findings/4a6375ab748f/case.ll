define <2 x float> @f(<2 x float> %x) {
  %v0 = fmul nnan <2 x float> %x, %x
  %v1 = fmul ninf <2 x float> %v0, splat (float 2.0)
  %v2 = select <2 x i1> <i1 false, i1 true>, <2 x float> %v1, <2 x float> %v0
  ret <2 x float> %v2
}
