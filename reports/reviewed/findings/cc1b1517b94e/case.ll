define i6 @f(i6 %x) {
  %v0 = sub i6 0, %x
  %v1 = and i6 %x, %v0
  %v2 = call i6 @llvm.ctlz.i6(i6 %v1, i1 true)
  %v3 = xor i6 5, %v2
  ret i6 %v3
}

declare i6 @llvm.ctlz.i6(i6, i1)
