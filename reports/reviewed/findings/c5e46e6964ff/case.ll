define <2 x i8> @f(ptr %x, <2 x i32> %y) {
  store <2 x i32> %y, ptr %x
  %v0 = load <2 x i8>, ptr %x
  ret <2 x i8> %v0
}
