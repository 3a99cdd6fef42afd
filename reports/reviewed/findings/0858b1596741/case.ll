define <2 x i32> @f(<2 x i1> %x) {
  %v0 = select <2 x i1> %x, <2 x i32> zeroinitializer, <2 x i32> undef
  %v1 = xor <2 x i32> <i32 14, i32 0>, %v0
  ret <2 x i32> %v1
}
