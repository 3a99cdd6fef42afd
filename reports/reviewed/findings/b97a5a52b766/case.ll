define i1 @f() {
  %v0 = sub nsw i64 -9223372036854775807, 1
  %v1 = icmp sle i64 %v0, 0
  ret i1 %v1
}
