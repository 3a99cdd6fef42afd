define <1 x i1> @f(<1 x i128> %x) strictfp {
  %v0 = icmp sge <1 x i128> %x, splat (i128 1)
  ret <1 x i1> %v0
}
