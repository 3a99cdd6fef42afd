// What llc's command line says: its target, its features and its instruction selector.
#pragma once

#include "check/step.h"
#include "oracles/target.h"

typedef enum { SELECTOR_DAG, SELECTOR_FAST, SELECTOR_GLOBAL, SELECTOR_COUNT } Selector;

// As Step.pass: SelectionDAG is "codegen", which also stands for all that the selectors share.
extern const char *const selector_passes[SELECTOR_COUNT];

typedef struct {
  const char *name;     // of the architecture, for Step.target
  const Target *target; // NULL unless it is Linux on a row of the table
  const char *features; // every -mattr, each item with its sign and a comma
  bool optimises;
  Selector selector;
  bool
      may_decline; // GlobalISel fails on what it does not cover, and leaves nothing to SelectionDAG
} LlcCommand;

LlcCommand llc_command_read(Arena *arena, const char *const *argv);
// The command with another selector, or at the other end of the optimisation levels.
const char *const *llc_command_selecting(Arena *arena, const char *const *argv, Selector selector);
const char *const *llc_command_other_level(Arena *arena, const char *const *argv);
// `words` is NULL-terminated; `text` may be NULL.
bool llc_command_mentions(const char *text, const char *const *words);
