module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Kernel, Addresses], []>, #spirv.resource_limits<>>} {
func.func @f(%arg0: f32) -> f32 {
  %0 = arith.remf %arg0, %arg0 : f32
  return %0 : f32
}
}
