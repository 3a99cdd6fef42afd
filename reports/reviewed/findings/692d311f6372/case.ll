define <2 x i32> @f(<2 x i32> %x) {
  %v0 = urem <2 x i32> undef, %x
  ret <2 x i32> %v0
}
