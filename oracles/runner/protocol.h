// What arithfuzz and the runner say to each other. Both are little-endian LP64 programs, so the
// structures cross as they are. Every message is a RunnerHeader and its payload. The runner speaks
// first, with a RunnerHello, and then answers each request with one message.
#pragma once

#include <stdint.h>

typedef enum {
  RUNNER_HELLO,
  RUNNER_LOAD,       // a path -> RunnerLibrary, then a message if it has no handle
  RUNNER_UNLOAD,     // RunnerLibrary -> nothing
  RUNNER_FIND,       // a name -> its address in the run-time libraries, or 0
  RUNNER_CALL,       // each RunnerJob and its inputs -> each RunnerEnd and its outputs
  RUNNER_CALL_APART, // the same in a child process, so that an emulator's abort costs one function
} RunnerRequest;

typedef struct {
  uint64_t request; // RunnerRequest
  uint64_t size;
} RunnerHeader;

enum {
  RUNNER_FRAME_SIZE = 1 << 22,
  RUNNER_FRAME_ALIGNMENT = 4096,
  RUNNER_FILLER = 0xA5, // what the frame holds past an input
  RUNNER_LIBRARIES = 2,
  RUNNER_STACK_PADDING = 1 << 16, // above a call's own stack frames
  RUNNER_GUARDED_BYTES = 2048,    // of those, the ones that are checked for damage
};

typedef struct {
  uint64_t frame;                           // its address
  uint64_t trampoline, scalable_trampoline; // see trampolines.h
  char libraries[RUNNER_LIBRARIES][512];    // the paths of libgcc_s and libm
} RunnerHello;

typedef struct {
  uint64_t handle, base;
} RunnerLibrary;

// Calls of one function in one environment. For each, `input_size` bytes go to the start of the
// frame, and `caller(frame, frame + result_offset, function)` runs. Its output is the frame from
// `output_offset` on, then eight bytes with the exception flags, in the order of FLOAT_IEEE_FLAGS.
typedef struct {
  uint64_t caller, function;
  uint32_t count;
  uint32_t rounding;     // nearest, downward, upward, toward zero
  uint32_t vector_bytes; // the SVE length; 0 leaves it as it is
  uint32_t input_size, result_offset, output_offset, output_size; // multiples of 8
  uint32_t unused;
} RunnerJob;

typedef enum {
  RUNNER_RETURNED,
  RUNNER_NOT_RUN, // there is no such vector length, or the function has faulted in this request
  RUNNER_LOOPED,
  RUNNER_BAD_ACCESS,
  RUNNER_BAD_ARITHMETIC,
  RUNNER_TRAPPED,         // an instruction whose purpose is to stop the program, or abort()
  RUNNER_BAD_INSTRUCTION, // any other that this processor does not have
  RUNNER_ABORTED,         // the emulator itself, under RUNNER_CALL_APART
  RUNNER_ENDINGS
} RunnerEnding;

// Room for every output follows, of which the first `returned` are filled.
typedef struct {
  uint32_t returned;
  uint32_t ending; // RunnerEnding: of the next call, if there is one
} RunnerEnd;
