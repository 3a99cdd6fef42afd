func.func @f(%arg0: tensor<?xi8>) -> tensor<?xi8> {
  %0 = math.ctlz %arg0 : tensor<?xi8>
  return %0 : tensor<?xi8>
}
