define <4 x i1> @f(<4 x i64> %x, <4 x i64> %y) {
  %v0 = trunc nsw <4 x i64> %x to <4 x i32>
  %v1 = trunc nsw <4 x i64> %y to <4 x i32>
  %v2 = icmp slt <4 x i32> %v1, %v0
  ret <4 x i1> %v2
}
