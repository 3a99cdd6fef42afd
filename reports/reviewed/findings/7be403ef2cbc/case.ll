define x86_fp80 @f(x86_fp80 %x, x86_fp80 %y) {
  %v0 = call x86_fp80 @llvm.pow.f80(x86_fp80 %x, x86_fp80 %y)
  ret x86_fp80 %v0
}

declare x86_fp80 @llvm.pow.f80(x86_fp80, x86_fp80)
