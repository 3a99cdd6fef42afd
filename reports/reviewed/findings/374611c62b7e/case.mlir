module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64], []>, #spirv.resource_limits<>>} {
func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8) -> i8 {
  %0 = scf.for %1 = %arg1 to %arg2 step %arg3 iter_args(%2 = %arg0) -> (i8) : i8 {
    scf.yield %2 : i8
  }
  return %0 : i8
}
}
