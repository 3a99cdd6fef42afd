"""Command tests: every *.test, *.mlir, *.ll, *.spvasm and *.f90 file outside an Inputs folder."""

import os
import shutil
import subprocess

import lit.formats

build = lit_config.params["build"]
root = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
shared = os.path.join(os.path.dirname(root), "shared")
spirv_new = os.environ.get("SPIRV_TOOLS_NEW", os.path.join(build, "spirv-tools"))

config.name = "arithfuzz"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".test", ".mlir", ".ll", ".spvasm", ".f90"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(root, "tests", "lit")
config.test_exec_root = os.path.join(build, "lit")
config.environment["PATH"] = os.pathsep.join(
    [build, os.path.join(root, "tests", "bin"), os.environ["PATH"], lit_config.params["llvm_bin"]]
)
config.environment["SPIRV_TOOLS_NEW"] = spirv_new
config.environment["XDG_STATE_HOME"] = os.path.join(config.test_exec_root, "state")
config.environment["XDG_CACHE_HOME"] = os.path.join(config.test_exec_root, "cache")
config.substitutions += [
    ("%{root}", root),
    ("%{build}", build),
    ("%{shared}", shared),
    ("%{spirv-new}", spirv_new),
]

for feature, present in {
    "shared": os.path.isdir(os.path.join(shared, "upstream")),
    "spirv-new": os.path.exists(os.path.join(spirv_new, "bin", "spirv-opt")),
    "slurm": os.geteuid() == 0 and shutil.which("slurmd") and shutil.which("munged"),
    "unshare": subprocess.run(["unshare", "-rm", "true"], capture_output=True).returncode == 0,
    "llvm-19": shutil.which("opt-19"),
    "llvm-new": os.path.exists(os.path.join(build, "llvm-tools-new", "opt")),
    "mlir-19": shutil.which("mlir-opt-19"),
    "fuzzers": os.path.exists(os.path.join(build, "afl", "planted_fuzzer")),
    "x86-64": os.uname().machine == "x86_64",
    "coverage": os.path.exists(os.path.join(build, "libexec", "read-code")),
    "chromium": shutil.which("chromium"),
}.items():
    if present:
        config.available_features.add(feature)
