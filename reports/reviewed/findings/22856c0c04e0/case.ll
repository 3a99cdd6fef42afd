define <4 x i24> @f(<6 x i16> %x) {
  %v0 = shufflevector <6 x i16> %x, <6 x i16> poison, <6 x i32> zeroinitializer
  %v1 = bitcast <6 x i16> %v0 to <4 x i24>
  ret <4 x i24> %v1
}
