// How references are run: the settings of a whole command, and one thread's session under them.
#pragma once

#include <stdatomic.h>

#include "base/error.h"
#include "base/text.h"

// Does what `tool ARGUMENT..` does with `input` on its standard input, and returns its exit code.
// `tool` is a driver's name, such as "mlir-opt".
typedef int (*LinkedTool)(const char *tool, const char *const *arguments, Str input, Text *output,
                          Text *errors);
enum { LINKED_TIMED_OUT = -1 }; // in place of an exit code

typedef struct {
  const char *llvm;        // a version or a prefix; NULL: the newest found
  const char *spirv_tools; // a prefix; NULL: on PATH
  const char *qemu;        // for one target: see target_of_emulator
  const char *target_env;
  bool linked;             // run the C APIs, in a helper program, in place of the tools
  bool ids_only;           // a finding needs no scripts and no isolated rewrite
  LinkedTool in_process;   // fuzz targets: call them directly, and start nothing
  bool prove, no_prove;    // give the solver far more time; never ask it
  double timeout;          // seconds, for one run of a tool
  double cpu_limit;        // if not 0, a run that computes for longer has timed out too
  size_t memory_limit;     // resident bytes, for a tool and its children
  const atomic_bool *stop; // once it is set, running tools are ended; may be NULL
  // Set by settings_open.
  char scratch[256];
  int guardian;
} Settings;

#define SETTINGS_DEFAULT ((Settings){.timeout = 10, .memory_limit = (size_t)4 << 30})

// Makes the scratch folder, and starts a guardian process that ends every tool and removes that
// folder when this process goes, even by kill -9. Call it before any thread starts. Sessions that
// only use `in_process` need none of this.
bool settings_open(Settings *settings, Error *error);
void settings_close(Settings *settings);
// With a shorter time-out, for tracking down a hang.
static inline Settings settings_hasty(const Settings *settings) {
  Settings hasty = *settings;
  hasty.timeout = MAX(settings->timeout / 8, MIN(settings->timeout, 0.5));
  return hasty;
}

// How long a run may compute before it is taken to hang. A new hang is reported only once it has
// been seen with no hurry.
typedef enum {
  HURRY_NONE,
  HURRY_BATCH, // several times the step's slowest run so far
  HURRY_CASE,  // several times its fastest
} Hurry;

// Runs of this program log the blocks that they reach: see coverage.h.
typedef struct {
  const char *program; // as argv[0] has it
  const char *board;   // a path
} Covering;

typedef struct Resource Resource;

typedef struct {
  Arena *arena; // for everything a call returns; its owner rewinds it between jobs
  const Settings *settings;
  char folder[272];     // this session's own, in the scratch folder
  double tool_seconds;  // CPU time of the processes that have ended
  double retry_seconds; // of those, the runs after a batch had failed
  size_t tool_runs;
  Hurry hurry;
  const Covering *covering; // may be NULL
  // Something other than the case is at fault (a tool vanished, the disk is full), or `stop` is
  // set. No verdict reached from then on means anything, and no further tool is started.
  bool broken;
  Error error;
  Resource *resources;
} Session;

bool session_open(Session *session, Arena *arena, const Settings *settings, Error *error);
void session_close(Session *session);
// Sets `broken` and, the first time, the error. Returns false.
bool session_break(Session *session, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Of the calling thread and the session's tools.
double session_cpu_seconds(const Session *session);
// Breaks the session if `stop` is set. Returns whether it is broken.
bool session_stopped(Session *session);
// A file in the session's folder; breaks the session if it cannot be written.
const char *session_write(Session *session, const char *name, Str bytes);

// Something that outlives a job, such as a runner process. The first call with a key gives `size`
// zeroed bytes, and later ones give the same bytes. session_close calls `release`, if there is one.
void *session_resource(Session *session, const char *key, size_t size,
                       void (*release)(Session *session, void *resource));
