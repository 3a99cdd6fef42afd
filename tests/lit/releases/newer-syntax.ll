; Text that only the reference can read costs its own function, in the input and in the output.
; RUN: exits 3 arithfuzz check %s -- %S/Inputs/newer-opt -passes=instsimplify | FileCheck %s
; CHECK: instruction: unsupported: its text cannot be read: expected an instruction
; CHECK: type: unsupported: its text cannot be read: expected a type
; CHECK: attribute: unsupported: its text cannot be read
; CHECK: 1 agree, 0 diverge, 0 disputed, 3 unsupported

; Where the reference cannot read it either, it is bad input.
; RUN: exits 2 arithfuzz check %s -- opt-22 -passes=instsimplify 2>&1 | FileCheck %s --check-prefix=BAD
; BAD: :8: expected an instruction

define i8 @instruction(i8 %x) {
  %r = twice i8 %x
  ret i8 %r
}

define word @type(word %x) {
  ret word %x
}

define i8 @attribute(i8 %x) #0 {
  %r = add i8 %x, 0
  ret i8 %r
}

define i8 @plain(i8 %x) {
  %r = add i8 %x, 0
  ret i8 %r
}

attributes #0 = { {odd} }
