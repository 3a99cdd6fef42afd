func.func @f(%arg0: i3) -> i3 {
  %0 = math.ctlz %arg0 : i3
  return %0 : i3
}
