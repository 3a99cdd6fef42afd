define i1 @f(<2 x i1> %x, i1 %y, i1 %z) {
  %v0 = extractelement <2 x i1> %x, i32 0
  %v1 = icmp sle i1 %v0, %y
  %v2 = xor i1 undef, undef
  %v3 = icmp sle i1 %v2, %z
  %v4 = icmp slt i1 %v1, %v3
  ret i1 %v4
}
