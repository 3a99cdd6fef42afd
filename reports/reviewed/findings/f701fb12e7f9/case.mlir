func.func @f(%arg0: i16) -> f16 {
  %0 = arith.sitofp %arg0 : i16 to f16
  return %0 : f16
}
