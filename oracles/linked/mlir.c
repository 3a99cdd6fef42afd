// mlir-opt, through MLIR's C API.
#include <llvm/Config/llvm-config.h>
#include <mlir-c/Diagnostics.h>
#include <mlir-c/IR.h>
#include <mlir-c/Pass.h>
#include <mlir-c/RegisterEverything.h>
#include <pthread.h>

#include "oracles/linked/linked.h"
#include "oracles/mlir_command.h"

static void append(MlirStringRef piece, void *text) {
  text_add_bytes(text, piece.data, piece.length);
}

// A new context costs more than a small module does, and an old one grows, so it serves for a
// while.
enum { CONTEXT_CALLS = 1000 };
static _Thread_local struct {
  MlirContext context;
  unsigned calls_left;
  Text *errors; // of the call that is under way
} kept;

// As the tool writes it: "<stdin>:LINE:COLUMN: error: ..".
static MlirLogicalResult write_diagnostic(MlirDiagnostic diagnostic, void *context) {
  (void)context;
  Text *errors = kept.errors;
  if (mlirDiagnosticGetSeverity(diagnostic) != MlirDiagnosticError)
    return mlirLogicalResultSuccess();
  Text location = {.arena = errors->arena};
  mlirLocationPrint(mlirDiagnosticGetLocation(diagnostic), append, &location);
  const char *place = strstr(text_string(&location), "\":");
  place = place ? place + 2 : "0:0";
  text_printf(errors, "<stdin>:%.*s: error: ", (int)strspn(place, "0123456789:"), place);
  mlirDiagnosticPrint(diagnostic, append, errors);
  text_add_char(errors, '\n');
  return mlirLogicalResultSuccess();
}

static MlirContext open_context(void) {
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  mlirRegisterAllDialects(registry);
  MlirContext context = mlirContextCreateWithRegistry(registry, false);
  mlirDialectRegistryDestroy(registry);
  mlirContextAttachDiagnosticHandler(context, write_diagnostic, NULL, NULL);
  return context;
}

static bool parse_pipeline(MlirPassManager manager, const char *pipeline, Text *errors) {
  return mlirLogicalResultIsSuccess(
      mlirParsePassPipeline(mlirPassManagerGetAsOpPassManager(manager),
                            mlirStringRefCreateFromCString(pipeline), append, errors));
}

// The tool nests a pass of functions by itself. The C API has to be told.
static int run_pass(MlirContext context, MlirOperation module, const MlirStage *pass,
                    Text *errors) {
  MlirPassManager manager = mlirPassManagerCreate(context);
  Text refusal = {.arena = errors->arena};
  const char *inner = strchr(pass->pipeline, '(');
  int code = LINKED_UNSUPPORTED;
  if (parse_pipeline(manager, pass->pipeline, &refusal) ||
      (inner &&
       parse_pipeline(manager, arena_printf(errors->arena, "builtin.module(func.func%s)", inner),
                      &(Text){.arena = errors->arena})))
    code = mlirLogicalResultIsFailure(mlirPassManagerRunOnOp(manager, module));
  else
    text_printf(errors, "the C API cannot run this pass: %s\n", text_string(&refusal));
  mlirPassManagerDestroy(manager);
  return code;
}

static int run(MlirContext context, const MlirCommand *command, bool generic, Str input,
               Text *output, Text *errors) {
  // The lexer looks for a NUL after the text.
  MlirModule module = mlirModuleCreateParse(
      context, mlirStringRefCreate(str_dup(errors->arena, input), input.size));
  if (mlirModuleIsNull(module))
    return 1;
  MlirOperation operation = mlirModuleGetOperation(module);
  int code = 0;
  for (size_t i = 0; i < command->pass_count && code == 0; i++)
    code = run_pass(context, operation, &command->passes[i], errors);
  if (code == 0) {
    MlirOpPrintingFlags flags = mlirOpPrintingFlagsCreate();
    mlirOpPrintingFlagsAssumeVerified(flags);
    if (generic)
      mlirOpPrintingFlagsPrintGenericOpForm(flags);
    mlirOperationPrintWithFlags(operation, flags, append, output);
    mlirOpPrintingFlagsDestroy(flags);
  }
  mlirModuleDestroy(module);
  return code;
}

int linked_mlir(const char *tool, const char *const *arguments, Str input, Text *output,
                Text *errors) {
  static const char *const moot[] = {"", "o", "mlir-disable-threading", "split-input-file",
                                     "mlir-print-op-on-diagnostic"};
  static pthread_once_t passes_registered = PTHREAD_ONCE_INIT;
  (void)tool;
  if (arguments[0] && strcmp(arguments[0], "--version") == 0) {
    text_add(output, "LLVM version " LLVM_VERSION_STRING "\n");
    return 0;
  }
  MlirCommand command = mlir_command_read(errors->arena, arguments);
  bool generic = false;
  bool unregistered = false;
  for (size_t i = 0; i < command.option_count; i++) {
    Str name = mlir_option_name(command.options[i]);
    if (str_is(name, "mlir-print-op-generic")) {
      generic = true;
    } else if (str_is(name, "allow-unregistered-dialect")) {
      unregistered = true;
    } else if (str_index(name, moot, COUNT_OF(moot)) < 0) {
      text_printf(errors, "the C API has no option %s\n", command.options[i]);
      return LINKED_UNSUPPORTED;
    }
  }
  pthread_once(&passes_registered, mlirRegisterAllPasses);
  // A call that never returned has left its context unfit.
  if (kept.calls_left-- == 0 || kept.errors) {
    if (!mlirContextIsNull(kept.context))
      mlirContextDestroy(kept.context);
    kept.context = open_context();
    kept.calls_left = CONTEXT_CALLS;
  }
  kept.errors = errors;
  mlirContextSetAllowUnregisteredDialects(kept.context, unregistered);
  int code = run(kept.context, &command, generic, input, output, errors);
  kept.errors = NULL;
  return code;
}
