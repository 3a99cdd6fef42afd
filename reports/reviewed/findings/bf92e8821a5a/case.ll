define <4 x i1> @f(<4 x i32> noundef %x, <4 x i32> %y, <4 x i32> %z) {
  %v0 = icmp ugt <4 x i32> %z, %y
  %v1 = icmp ne <4 x i32> %z, zeroinitializer
  %v2 = icmp ule <4 x i32> %x, zeroinitializer
  %v3 = shufflevector <4 x i1> %v1, <4 x i1> %v2, <4 x i32> <i32 0, i32 0, i32 0, i32 4>
  %v4 = select <4 x i1> %v0, <4 x i1> zeroinitializer, <4 x i1> %v3
  ret <4 x i1> %v4
}
