func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8) -> i8 {
  %0 = arith.constant 0 : i8
  cf.br ^bb1(%arg0, %0 : i8, i8)
^bb1(%1: i8, %2: i8):
  %3 = arith.addi %2, %arg2 : i8
  %4 = arith.subi %3, %arg2 : i8
  %5 = arith.cmpi ne, %1, %arg1 : i8
  cf.cond_br %5, ^bb2, ^bb3
^bb2:
  cf.br ^bb1(%arg3, %arg2 : i8, i8)
^bb3:
  return %4 : i8
}
