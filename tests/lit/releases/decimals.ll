; Release 23 rounds a decimal to its type. An older one refuses it, and that is no finding.
; RUN: arithfuzz eval %s | FileCheck %s
; CHECK: 0x3DCCCCCD
; RUN: exits 3 arithfuzz check %s -- opt-22 -passes=verify | FileCheck %s --check-prefix=CHECKED
; CHECKED: 0 diverge, 0 disputed

define float @tenth() {
  ret float 1.000000e-01
}
