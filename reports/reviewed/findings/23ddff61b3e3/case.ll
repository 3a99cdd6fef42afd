define <2 x float> @f(<2 x float> %x, <2 x float> %y) {
  %v0 = fdiv ninf arcp <2 x float> %y, %x
  ret <2 x float> %v0
}
