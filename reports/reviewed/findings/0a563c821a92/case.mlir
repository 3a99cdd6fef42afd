func.func @f() -> index {
  %0 = arith.constant -9223372036854775808 : index
  %1 = arith.constant 2 : index
  %2 = index.ceildivs %0, %1
  return %2 : index
}
