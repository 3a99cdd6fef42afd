// opt and llc, through LLVM's C API.
#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <pthread.h>

#include "base/hash.h"
#include "oracles/linked/linked.h"
#include "oracles/llvm_command.h"

typedef struct {
  bool compiles; // llc
  const char *pipeline;
  const char *triple, *cpu;
  Text features;
  LLVMCodeGenOptLevel level;
  LLVMRelocMode relocation;
  LLVMCodeGenFileType file_type;
  bool silent, global_isel, fast_isel, lenient;
  Text *output, *errors;
  bool failed; // by a diagnostic
} Run;

#define INITIALISE(name)                                                                           \
  (LLVMInitialize##name##TargetInfo(), LLVMInitialize##name##Target(),                             \
   LLVMInitialize##name##TargetMC(), LLVMInitialize##name##AsmPrinter(),                           \
   LLVMInitialize##name##AsmParser())

static void initialise(void) {
#ifdef LINKED_FOREIGN_LIBRARY // the headers list the targets of another build
  INITIALISE(X86);
  INITIALISE(AArch64);
  INITIALISE(RISCV);
#else
  LLVMInitializeAllTargetInfos();
  LLVMInitializeAllTargets();
  LLVMInitializeAllTargetMCs();
  LLVMInitializeAllAsmPrinters();
  LLVMInitializeAllAsmParsers();
#endif
}

// Takes one of LLVM's messages over, and returns the exit code of a failure.
static int fail(Run *run, const char *prefix, char *message) {
  text_printf(run->errors, "%s%s\n", prefix, message);
  LLVMDisposeMessage(message);
  return 1;
}

static void diagnose(LLVMDiagnosticInfoRef diagnostic, void *context) {
  Run *run = context;
  if (LLVMGetDiagInfoSeverity(diagnostic) == LLVMDSError)
    run->failed = fail(run, "error: ", LLVMGetDiagInfoDescription(diagnostic));
  else if (LLVMGetDiagInfoSeverity(diagnostic) == LLVMDSWarning && run->lenient)
    fail(run, "warning: ", LLVMGetDiagInfoDescription(diagnostic));
}

static bool read_option(Run *run, const char *option) {
  static const char *const moot[] = {"", "o", "S", "pass-remarks-missed"};
  static const char *const models[] = {[LLVMRelocStatic] = "static", [LLVMRelocPIC] = "pic"};
  static const char *const files[] = {[LLVMAssemblyFile] = "asm", [LLVMObjectFile] = "obj"};
  Str name = llvm_option_name(option);
  const char *equals = strchr(option, '=');
  const char *value = equals ? equals + 1 : "";
  int model = str_index(str_of(value), models, COUNT_OF(models));
  int file = str_index(str_of(value), files, COUNT_OF(files));
  if (str_is(name, "mtriple") && equals)
    run->triple = value;
  else if (str_is(name, "mcpu") && equals)
    run->cpu = value;
  else if (str_is(name, "mattr") && equals)
    text_printf(&run->features, "%s%s", run->features.size ? "," : "", value);
  else if (str_is(name, "relocation-model") && model >= 0)
    run->relocation = (LLVMRelocMode)model;
  else if (str_is(name, "filetype") && file >= 0)
    run->file_type = (LLVMCodeGenFileType)file;
  else if (str_is(name, "disable-output"))
    run->silent = true;
  else if (str_is(name, "global-isel") && !equals)
    run->global_isel = true;
  else if (str_is(name, "global-isel-abort") && strcmp(value, "2") == 0)
    run->lenient = true;
  else if (str_is(name, "fast-isel") && !equals)
    run->fast_isel = true;
  else
    return option[0] == '-' && str_index(name, moot, COUNT_OF(moot)) >= 0;
  return true;
}

static bool read_command(Run *run, const char *const *arguments) {
  OptCommand command = opt_command_read(run->errors->arena, arguments);
  for (size_t i = 0; i < command.option_count; i++) {
    if (!read_option(run, command.options[i])) {
      text_printf(run->errors, "the C API has no option %s\n", command.options[i]);
      return false;
    }
  }
  // llc's -O2 reads as the pipeline "default<O2>".
  const char *level = command.pipeline ? strstr(command.pipeline, "<O") : NULL;
  if (level && level[2] >= '0' && level[2] <= '3')
    run->level = (LLVMCodeGenOptLevel)(level[2] - '0');
  run->pipeline = command.pipeline;
  return true;
}

// A machine builds its tables on first use, which takes longer than to compile a small module.
static LLVMTargetMachineRef kept_machine(const Run *run, LLVMTargetRef target, const char *triple) {
  static _Thread_local struct {
    uint64_t key;
    LLVMTargetMachineRef machine;
  } kept[16];
  uint64_t key = hash_str(str_of(arena_printf(
      run->errors->arena, "%s %s %s %d %d %d %d %d", triple, run->cpu, text_string(&run->features),
      run->level, run->relocation, run->global_isel, run->fast_isel, run->lenient)));
  size_t i = 0;
  while (i + 1 < COUNT_OF(kept) && kept[i].machine && kept[i].key != key)
    i++;
  if (kept[i].machine && kept[i].key == key)
    return kept[i].machine;
  if (kept[i].machine)
    LLVMDisposeTargetMachine(kept[i].machine);
  kept[i].key = key;
  kept[i].machine = LLVMCreateTargetMachine(target, triple, run->cpu, text_string(&run->features),
                                            run->level, run->relocation, LLVMCodeModelDefault);
  return kept[i].machine;
}

// NULL if there is no such target, or if opt has none to go by.
static LLVMTargetMachineRef open_machine(Run *run, LLVMModuleRef module) {
  const char *named = run->triple ? run->triple : LLVMGetTarget(module);
  if (!named[0] && !run->compiles)
    return NULL;
  char *triple = named[0] ? LLVMNormalizeTargetTriple(named) : LLVMGetDefaultTargetTriple();
  LLVMTargetRef target = NULL;
  LLVMTargetMachineRef machine = NULL;
  char *message = NULL;
  if (LLVMGetTargetFromTriple(triple, &target, &message)) {
    run->failed = fail(run, "error: ", message);
  } else {
    machine = kept_machine(run, target, triple);
    LLVMTargetDataRef layout = LLVMCreateTargetDataLayout(machine);
    LLVMSetTarget(module, triple);
    LLVMSetModuleDataLayout(module, layout);
    LLVMDisposeTargetData(layout);
  }
  LLVMDisposeMessage(triple);
  return machine;
}

static int verify(Run *run, LLVMModuleRef module) {
  char *message = NULL;
  if (LLVMVerifyModule(module, LLVMReturnStatusAction, &message))
    return fail(run, "", message);
  LLVMDisposeMessage(message);
  return 0;
}

static int optimise(Run *run, LLVMModuleRef module, LLVMTargetMachineRef machine) {
  if (run->pipeline && strcmp(run->pipeline, "verify") != 0) {
    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    LLVMErrorRef error = LLVMRunPasses(module, run->pipeline, machine, options);
    LLVMDisposePassBuilderOptions(options);
    if (error) {
      char *message = LLVMGetErrorMessage(error);
      text_printf(run->errors, "%s\n", message);
      LLVMDisposeErrorMessage(message);
      return LINKED_UNSUPPORTED;
    }
    if (verify(run, module))
      return 1;
  }
  if (!run->silent) {
    char *text = LLVMPrintModuleToString(module);
    text_add(run->output, text);
    LLVMDisposeMessage(text);
  }
  return 0;
}

static int compile(Run *run, LLVMModuleRef module, LLVMTargetMachineRef machine) {
  LLVMMemoryBufferRef code = NULL;
  char *message = NULL;
  if (run->global_isel)
    LLVMSetTargetMachineGlobalISel(machine, true);
  if (run->lenient)
    LLVMSetTargetMachineGlobalISelAbort(machine, LLVMGlobalISelAbortDisableWithDiag);
  if (run->fast_isel)
    LLVMSetTargetMachineFastISel(machine, true);
  if (LLVMTargetMachineEmitToMemoryBuffer(machine, module, run->file_type, &message, &code))
    return fail(run, "error: ", message);
  text_add_bytes(run->output, LLVMGetBufferStart(code), LLVMGetBufferSize(code));
  LLVMDisposeMemoryBuffer(code);
  return 0;
}

static int run_in(Run *run, LLVMContextRef context, Str input) {
  LLVMModuleRef module = NULL;
  char *message = NULL;
  // The parser takes the buffer over.
  if (LLVMParseIRInContext(
          context, LLVMCreateMemoryBufferWithMemoryRangeCopy(input.data, input.size, "<stdin>"),
          &module, &message))
    return fail(run, "", message);
  LLVMTargetMachineRef machine = open_machine(run, module);
  int code = run->failed || verify(run, module);
  if (code == 0)
    code = (run->compiles ? compile : optimise)(run, module, machine);
  LLVMDisposeModule(module);
  return code ? code : run->failed;
}

int linked_llvm(const char *tool, const char *const *arguments, Str input, Text *output,
                Text *errors) {
  static pthread_once_t initialised = PTHREAD_ONCE_INIT;
  if (arguments[0] && strcmp(arguments[0], "--version") == 0) {
    unsigned major = 0;
    unsigned minor = 0;
    unsigned patch = 0;
    LLVMGetVersion(&major, &minor, &patch);
    text_printf(output, "LLVM version %u.%u.%u\n", major, minor, patch);
    return 0;
  }
  Run run = {.compiles = strcmp(tool, "llc") == 0,
             .cpu = "",
             .features = {.arena = errors->arena},
             .level = LLVMCodeGenLevelDefault,
             .output = output,
             .errors = errors};
  if (!read_command(&run, arguments))
    return LINKED_UNSUPPORTED;
  pthread_once(&initialised, initialise);
  LLVMContextRef context = LLVMContextCreate();
  LLVMContextSetDiagnosticHandler(context, diagnose, &run);
  int code = run_in(&run, context, input);
  LLVMContextDispose(context);
  return code;
}
