func.func @f(%arg0: f16) -> f16 {
  %0 = arith.negf %arg0 : f16
  return %0 : f16
}
