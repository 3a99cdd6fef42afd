func.func @f(%arg0: i16) -> i1 {
  %0 = arith.constant 197 : i16
  %1 = arith.andi %0, %arg0 : i16
  %2 = arith.constant 0 : i16
  %3 = arith.cmpi sle, %1, %2 : i16
  return %3 : i1
}
