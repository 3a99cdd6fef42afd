func.func @f(%arg0: i8) -> i8 {
  %0 = math.ctlz %arg0 : i8
  return %0 : i8
}
