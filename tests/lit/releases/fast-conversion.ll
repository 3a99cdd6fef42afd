; LLVM 23 allows fast-math flags on sitofp and uitofp. An older release is right to refuse them.
; RUN: exits 3 arithfuzz check %s -- opt-22 -passes=verify | grep 'no fast-math flags on sitofp'
; RUN: arithfuzz eval %s 65519 | grep -v poison
; RUN: arithfuzz eval %s 65520 | grep -x poison
; RUN: %if llvm-new %{ arithfuzz check %s -- %{build}/llvm-tools-new/opt -passes=verify %}

define half @f(i32 %x) {
  %r = uitofp ninf i32 %x to half
  ret half %r
}
