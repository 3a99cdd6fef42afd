define <2 x i128> @f(<2 x i128> %x) {
  %v0 = add <2 x i128> %x, %x
  ret <2 x i128> %v0
}
