define i1 @f(i32 %x, i32 %y, i32 %z) {
  %v0 = sub nuw i32 %y, 1
  %v1 = add nuw i32 %z, %x
  %v2 = icmp eq i32 %v1, %v0
  ret i1 %v2
}
