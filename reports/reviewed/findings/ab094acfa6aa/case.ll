define <8 x i8> @f(<2 x i32> %x) {
  %v0 = bitcast <2 x i32> %x to <8 x i8>
  %v1 = or disjoint <8 x i8> splat (i8 1), %v0
  ret <8 x i8> %v1
}
