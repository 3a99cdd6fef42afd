define <2 x i32> @f(<2 x i32> %x) {
  %v0 = add <2 x i32> %x, splat (i32 1)
  %v1 = mul <2 x i32> %v0, <i32 undef, i32 0>
  ret <2 x i32> %v1
}
