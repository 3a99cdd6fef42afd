define i1 @f(half %x) {
  %v0 = bitcast half %x to bfloat
  %v1 = call bfloat @llvm.fabs.bf16(bfloat %v0)
  %v2 = bitcast bfloat %v1 to i16
  %v3 = icmp eq i16 %v2, 0
  ret i1 %v3
}

declare bfloat @llvm.fabs.bf16(bfloat)
