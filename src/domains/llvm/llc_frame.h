// Where a function's arguments and results lie in the runner's frame.
//
// If every one of them goes in registers by the target's procedure call standard, the frame is an
// image of those registers and a trampoline makes the call. Otherwise the frame holds each value
// lane by lane, for a wrapper in IR, and llc decides how they are passed. Either way, each bit that
// no type owns holds garbage.
#pragma once

#include "oracles/runner.h"
#include "semantics/inputs.h"

typedef struct {
  Type type;
  uint32_t flags; // an argument's
  size_t lanes;
  size_t offset;   // in bytes
  unsigned stride; // from one lane to the next, in bits
  size_t pointer;  // for memory: where its address goes
} Slot;

typedef struct {
  const Target *target;
  bool wrapped, scalable;
  Slot *arguments;
  size_t argument_count;
  Slot *results; // in the order of Outcome.results
  size_t result_count;
  size_t input_size, result_offset, output_offset, output_size; // as in RunnerJob
} Frame;

// Whether a frame can hold its arguments and results.
bool frame_takes(const Function *function);
// Whether a trampoline can call the function.
bool frame_fits_registers(Arena *arena, const Target *target, const Function *function);
Frame frame_of(Arena *arena, const Target *target, const Function *function, bool wrapped,
               unsigned vscale);
// Writes Frame.input_size bytes, for a frame at `address`. The garbage depends on the values alone,
// so that a witness replays exactly.
void frame_write(const Frame *frame, const Inputs *inputs, size_t input, uint64_t address,
                 uint8_t *out);
// From the frame's bytes at Frame.output_offset.
void frame_read(const Frame *frame, const uint8_t *output, size_t input, Outcome *outcome);

// `void NAME(ptr arguments, ptr results, ptr function)`, which serves every function with this
// signature.
void frame_print_wrapper(Text *out, const Function *function, const char *name,
                         const char *attributes);
