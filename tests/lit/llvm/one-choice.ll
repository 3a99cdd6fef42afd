; What is loaded from a local may be undef, so each use of what follows is evaluated anew. But a
; rounding or a NaN is chosen once, so `r + r` is still `r << 1`.
; RUN: rm -rf %t && split-file %s %t && cd %t
; RUN: for f in rounding nan; do sed 's/shl i32 %%r, 1/add i32 %%r, %%r/' $f.ll > added.ll; \
; RUN:   arithfuzz compare $f.ll added.ll | grep '^1 agree'; done

; Where the local really is undef, the two uses may differ.
; RUN: sed '/memset/d; s/%%r = call.*/%%r = xor i32 %%x, %%y/' rounding.ll > undef.ll
; RUN: sed 's/shl i32 %%r, 1/add i32 %%r, %%r/' undef.ll > added.ll
; RUN: exits 1 arithfuzz compare undef.ll added.ll

;--- rounding.ll
define i32 @f(i8 %z, i32 %y) {
  %p = alloca i32
  call void @llvm.memset.p0.i64(ptr %p, i8 %z, i64 4, i1 false)
  %x = load i32, ptr %p
  %r = call i32 @llvm.smul.fix.sat.i32(i32 %x, i32 %y, i32 1)
  %twice = shl i32 %r, 1
  ret i32 %twice
}

;--- nan.ll
define i32 @f(i8 %z, i32 %y) {
  %p = alloca i32
  call void @llvm.memset.p0.i64(ptr %p, i8 %z, i64 4, i1 false)
  %x = load i32, ptr %p
  %f = bitcast i32 %x to float
  %n = fmul nsz float %f, 2.0
  %r = bitcast float %n to i32
  %twice = shl i32 %r, 1
  ret i32 %twice
}
