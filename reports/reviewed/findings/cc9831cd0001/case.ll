define <8 x i64> @f(<8 x double> %x) {
  %v0 = shufflevector <8 x double> %x, <8 x double> undef, <8 x i32> <i32 8, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v1 = bitcast <8 x double> %v0 to <8 x i64>
  ret <8 x i64> %v1
}
