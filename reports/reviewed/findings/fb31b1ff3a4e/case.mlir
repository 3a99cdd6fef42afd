func.func @f() -> f8E3M4 {
  %0 = arith.constant 1.0 : f8E3M4
  %1 = math.ceil %0 : f8E3M4
  return %1 : f8E3M4
}
