define <1 x i128> @f(<1 x i128> %x) strictfp {
  %v0 = sub <1 x i128> zeroinitializer, %x
  %v1 = sub <1 x i128> %v0, %x
  ret <1 x i128> %v1
}
