// Makes a pass of folds.c: opt -load-pass-plugin=wrong-folds.so -passes=wrong-folds
#include "llvm/Passes/PassBuilder.h"
#if __has_include("llvm/Plugins/PassPlugin.h")
#include "llvm/Plugins/PassPlugin.h"
#else
#include "llvm/Passes/PassPlugin.h"
#endif

using namespace llvm;

extern "C" bool fold_function(LLVMValueRef function);

struct WrongFolds : PassInfoMixin<WrongFolds> {
  PreservedAnalyses run(Function &function, FunctionAnalysisManager &) {
    return fold_function(wrap(&function)) ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
};

static bool add_pass(StringRef name, FunctionPassManager &passes,
                     ArrayRef<PassBuilder::PipelineElement>) {
  if (name == "wrong-folds")
    passes.addPass(WrongFolds());
  return name == "wrong-folds";
}

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "wrong-folds", "1",
          [](PassBuilder &builder) { builder.registerPipelineParsingCallback(add_pass); }};
}
