; RUN: opt -mtriple=x86_64-linux-gnu -passes=aggressive-instcombine %s -S

; This fails until the fault is fixed.

define i33 @f(ptr %x) {
  %v0 = load i32, ptr %x, align 4
  %v1 = zext i32 %v0 to i33
  %v2 = getelementptr i32, ptr %x, i32 1
  %v3 = load i32, ptr %v2, align 4
  %v4 = zext i32 %v3 to i33
  %v5 = shl i33 %v4, 32
  %v6 = or i33 %v5, %v1
  ret i33 %v6
}
