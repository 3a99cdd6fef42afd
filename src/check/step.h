// A step is one command line of one reference. A driver knows how to talk to one kind of tool.
#pragma once

#include "check/finding.h"
#include "check/plan_file.h"
#include "ir/feature_set.h"
#include "oracles/toolchain.h"
#include "semantics/refine.h"

typedef struct Step Step;

typedef enum {
  STEP_VERIFY,    // only its verdict is asked for
  STEP_TRANSFORM, // its output must refine its input
  STEP_CONVERT, // its output is in another dialect: its values count only if the driver reads that
  STEP_EXECUTE, // its machine code is run
} StepMode;

struct Step {
  const Domain *domain;
  const Driver *driver;
  const char *const *argv; // as a user would type it, with no input or output; NULL-terminated
  const char *label;       // the same, short, for people: "mlir-opt --cse"
  const char *version;
  const char *build;        // see control_build
  const PlanRow *row;       // NULL for a user's own command
  const Features *features; // what the tool takes; set by step_probe
  const Step **basics;      // see PlanRow.basic
  size_t basic_count;
  const CaseFilter *filter; // for a campaign's cases; may be NULL
  const Known *known;       // for a user's files: what their findings may be variants of
  size_t known_count;
  bool symbolise; // see Command.symbolise

  // Set by Driver.configure.
  StepMode mode;
  const Dialect *output; // the syntax of what it gives; NULL for the domain's own
  const char *pass;      // for signatures, without options: "verify", "arith-expand", "codegen"
  const char *target;    // "x86_64", "aarch64", or ""
  unsigned provides;     // an op that needs more than this is never generated, and is unsupported
  uint32_t style;        // see Features.style
  size_t batch;          // cases for a campaign's job: about 0.4 CPU-seconds of them
  const char *const *verifier_argv; // the command that only verifies the same input, or NULL
  // It covers only a part of the language, which is probed, and hands the rest to no other pass.
  bool partial;
  Step
      *fallback; // the command with only the pass that this one hands work to: the last of `basics`
  const void *detail; // the driver's

  const Step *verifier; // made from verifier_argv; itself for STEP_VERIFY
};

static inline bool step_is_built_in(const Step *step) { return step->row && step->row->built_in; }
static inline bool step_compares_values(const Step *step) {
  return step->mode == STEP_TRANSFORM || step->mode == STEP_EXECUTE;
}

typedef struct {
  const Function *function; // its name is unique in its batch
  Result result;
  bool is_offspring; // of Job.parents
} Case;

// Cases on which the tool fails together, and on neither half of them.
typedef struct {
  Case **cases;
  size_t count; // 0: there were none
  Result result;
} JointFailure;

typedef struct {
  Case **cases;
  size_t count;
  Effort effort;
  // Where the functions come from a user's file, the reference gets that text, not a reprint.
  const Source *source;
  const Chunk *chunk;
  bool failure_only;   // only whether the tool itself fails is asked: its code need not be run
  JointFailure *joint; // if not NULL, it gets the first such failure
} Batch;

typedef enum {
  ATTEMPT_DONE,     // every case has its result
  ATTEMPT_FAILED,   // an error exit: the input is invalid, the tool declines, or its output is
  ATTEMPT_DECLINED, // "not yet implemented": unsupported, not wrong
  ATTEMPT_INVALID_OUTPUT,
  ATTEMPT_LINK_FAILURE,
  ATTEMPT_CRASH,
  ATTEMPT_HANG,
} AttemptStatus;

// How one try at a batch ended. Unless it is done, the core finds the cases at fault, by `notes` or
// by bisection, and tries the others again.
typedef struct {
  AttemptStatus status;
  const char *output; // what the tool said
  const char *cause;  // see Result.cause
  // NULL, or for each case the message that points at it, if one does. After an error exit that is
  // the case's verdict. After a crash it only says whom to try first.
  const char **notes;
  bool rest_done; // every case without a note has its result
} Attempt;

// One step of a pass, as far as it can be told.
typedef struct {
  const char *name;  // of its pattern, machine pass or function; NULL if there is none
  const char *place; // what tells it from all others, where the name does not; may be NULL
  bool is_coarse;    // the next Stepper may find a step within this one
} Rewrite;

// A way to stop a pass after some of its steps.
typedef struct {
  const char *(*limit)(Arena *arena, size_t steps); // the option that does it
  // The last of so many steps on this input.
  Rewrite (*name)(Session *session, const Step *step, Str input, size_t steps);
  size_t usual; // a few more steps than a reduced case takes
} Stepper;

// How the reference's own folder computes a case on its witness.
typedef struct {
  const char *caller;      // to follow the case: @witness, which calls it; NULL if there is no way
  const char *const *argv; // folds its standard input
} Folding;

// The toolchain's own reducer, which takes any file.
typedef struct {
  const char *tool;
  // In these, @IN, @OUT and @TEST stand for the two files and for the test's program.
  const char *const *options;
  bool wants_failure; // from the test, where the file is interesting
} OutsideReducer;

struct Driver {
  const char *name;    // "mlir-opt": a program whose file name holds this is one
  const char *package; // the Debian package that has it; "%s" is the LLVM version
  const char *(*find)(Arena *arena, const Settings *settings,
                      const char *tool); // toolchain_llvm, ..
  // Reads Step.argv, and may replace it. Fails if the step cannot run here, and says what is
  // missing.
  bool (*configure)(Session *session, Step *step, Error *error);
  // For a domain with no dialect: whether the tool gets the plainest program right.
  bool (*control)(Session *session, const Step *step, Error *error);

  // The rest is for domains with a dialect.
  Attempt (*attempt)(Session *session, const Step *step, const Batch *batch);
  // Whether one attempt can judge many invalid functions. If not, each gets its own.
  bool many_invalid;
  // Whether only a crash or a hang fails a batch, and the tool starts so fast that those cost
  // little.
  bool robust;
  bool executes; // its steps will be STEP_EXECUTE: see PlanRow.verifies
  // The rest is optional.
  // Messages with which the tool declines; NULL-terminated.
  const char *const *declines;
  // For a verifier that takes ops which it does not know: whether each function holds one.
  const bool *(*strangers)(Session *session, const Step *step, const Batch *batch);
  // The commands that run a pipeline's passes one by one, in order; 0 for a single pass.
  size_t (*split)(Session *session, const Step *step, const char *const ***commands);
  // What follows the command to make it read `file` and print its result, for scripts: "FILE -S".
  void (*print_operands)(Text *out, const Step *step, const char *file);
  // In place of that, where more tools take part: the whole pipeline that shows such a fault.
  void (*print_run)(Text *out, Session *session, const Step *step, const char *file, Kind kind);
  // What makes it read its standard input and print its result for people.
  const char *const *listing;
  // An option that every attempt adds, and without which a crash may not show. May be NULL.
  const char *crash_option;
  // The body of repro.sh, where it runs the code. It runs in the finding's folder, beside case.EXT,
  // and exits with 1 if the fault is there. False leaves it to the default.
  bool (*print_repro)(Text *out, Session *session, const Step *step, const Case *reduced);
  // For Result.routine: a C program that calls it alone, or NULL.
  const char *(*library_test)(Arena *arena, const Step *step, const RoutineCall *call);
  // `witness` has no arguments, and gives those of the case.
  Folding (*folding)(Arena *arena, const Step *step, const Function *function,
                     const Function *witness);
  const Stepper *const *steppers; // the coarsest first; NULL-terminated
  const OutsideReducer *reducer;
  // The function at fault in a symbolised stack dump.
  Rewrite (*read_stack)(Session *session, const Step *step, const char *dump);
};

// The driver of `domain` for a program, by its file name or by `as`; else NULL.
const Driver *step_driver(const Domain *domain, const char *program, const char *as);
// A Driver.package, for the LLVM version that was asked for or else the newest tested.
const char *step_package(Session *session, const char *package);
// The driver's tool in the toolchain that the settings name. If it is missing, names its package.
const char *step_program(Session *session, const Driver *driver, Error *error);
// A step for a command line. Fails if the program is missing, and names its package.
Step *step_make(Session *session, const Domain *domain, const Driver *driver,
                const char *const *argv, Error *error);
// Asks the tool once which ops, flags and types it takes, and whether it takes the command at all.
bool step_probe(Session *session, Step *step, Error *error);

// A copy of `argv` with more arguments; both are NULL-terminated.
const char *const *argv_join(Arena *arena, const char *const *argv, const char *const *more);
#define ARGV(...) ((const char *const[]){__VA_ARGS__, NULL})
// The value of the last "-name=value", "--name=value" or "--name value"; else NULL.
const char *argv_option(const char *const *argv, const char *name);
