func.func @f() -> index {
  %0 = arith.constant -1 : index
  %1 = arith.constant dense<[7, 0]> : vector<2xindex>
  %2 = vector.extract %1[%0] : index from vector<2xindex>
  return %2 : index
}
