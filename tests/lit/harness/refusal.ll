; With this module flag, opt's reader refuses an invalid function by a fatal error. That is no crash.
; The fence keeps the own verifier from getting to the misplaced phi.
; RUN: exits 3 arithfuzz check %s --json -- opt-22 -passes=instcombine > %t
; RUN: exits 3 arithfuzz check %s --json -- opt-22 -passes=verify >> %t
; RUN: exits 3 arithfuzz check %s --json -- llc-22 >> %t
; RUN: jq -se 'length == 3 and all(.verdict == "unsupported")' %t

define i32 @f(i32 %x) {
  br label %next

next:
  fence seq_cst
  %b = phi i32 [ %x, %0 ]
  ret i32 %b
}

!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
