func.func @f(%arg0: i8, %arg1: vector<2xi8>) -> vector<2xi8> {
  %0 = arith.constant 2 : index
  %1 = vector.insert %arg0, %arg1 [%0] : i8 into vector<2xi8>
  return %1 : vector<2xi8>
}
