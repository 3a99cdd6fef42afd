func.func @f(%arg0: i32) -> i8 {
  %0 = arith.trunci %arg0 : i32 to i16
  %1 = arith.extsi %0 : i16 to i32
  %2 = arith.trunci %1 overflow<nsw> : i32 to i8
  return %2 : i8
}
