; The sign of a computed NaN is free, so this sum may be 0, -2 or -4.
; RUN: split-file %s %t
; RUN: for sum in 0.0 -2.0 -4.0; do sed "s/SUM/$sum/" %t/sum.ll > %t/after.ll; arithfuzz compare %t/before.ll %t/after.ll || exit 1; done

;--- before.ll
define float @f() {
  %x = fadd <4 x float> <float 0x7FF8000000000000, float -1.0, float 0x7FF8000000000000, float -1.0>, zeroinitializer
  %signs = call <4 x float> @llvm.copysign.v4f32(<4 x float> splat (float 1.0), <4 x float> %x)
  %sum = call float @llvm.vector.reduce.fadd.v4f32(float 0.0, <4 x float> %signs)
  ret float %sum
}
;--- sum.ll
define float @f() {
  ret float SUM
}
