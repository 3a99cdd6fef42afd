define <1 x i32> @f(<1 x i32> %x) {
  %v0 = lshr <1 x i32> %x, splat (i32 1)
  ret <1 x i32> %v0
}
