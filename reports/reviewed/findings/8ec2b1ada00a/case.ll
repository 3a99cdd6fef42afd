define <3 x i64> @f() {
  %v0 = bitcast <8 x i24> splat (i24 1) to <3 x i64>
  ret <3 x i64> %v0
}
