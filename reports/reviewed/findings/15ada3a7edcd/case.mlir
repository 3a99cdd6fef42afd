func.func @f(%arg0: index) -> i1 {
  %0 = arith.index_cast %arg0 : index to i1
  return %0 : i1
}
