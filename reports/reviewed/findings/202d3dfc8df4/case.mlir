func.func @f(%arg0: vector<2xf32>, %arg1: vector<2xi8>) -> vector<2xf32> {
  %0 = math.fpowi %arg0, %arg1 : vector<2xf32>, vector<2xi8>
  return %0 : vector<2xf32>
}
