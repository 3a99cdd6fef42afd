define <2 x i32> @f(<2 x i32> %x) {
  %v0 = or <2 x i32> %x, splat (i32 -1)
  %v1 = ashr <2 x i32> %v0, <i32 0, i32 40>
  ret <2 x i32> %v1
}
