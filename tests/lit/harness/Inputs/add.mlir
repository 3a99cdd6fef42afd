func.func @f(%a: i8) -> i8 {
  %0 = arith.constant 0 : i8
  %1 = arith.addi %a, %0 : i8
  return %1 : i8
}
