func.func @f(%arg0: i8) -> i8 {
  %0, %1 = arith.mulsi_extended %arg0, %arg0 : i8
  return %1 : i8
}
