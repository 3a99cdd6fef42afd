define <8 x float> @f(<8 x float> %x, <8 x float> %y) strictfp {
  %v0 = select <8 x i1> <i1 true, i1 true, i1 false, i1 false, i1 false, i1 true, i1 true, i1 undef>, <8 x float> %x, <8 x float> %y
  ret <8 x float> %v0
}
