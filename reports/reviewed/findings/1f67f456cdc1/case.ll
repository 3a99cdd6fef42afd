define <32 x i4> @f(<32 x float> %x) {
  %v0 = fptoui <32 x float> %x to <32 x i4>
  ret <32 x i4> %v0
}
