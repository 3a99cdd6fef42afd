func.func @f(%arg0: f16) -> i16 {
  %0 = arith.bitcast %arg0 : f16 to i16
  return %0 : i16
}
