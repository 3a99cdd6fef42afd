// The ops, flags and types that a generator may use.
#pragma once

#include "base/choice.h"
#include "ir/makeup.h"

typedef struct {
  const Op *op;
  uint32_t flags;
  unsigned weight;
  bool lacks_rounding, lacks_spelling; // a static mode; Dialect.other_spelling
} OpFeature;

typedef struct {
  Type type;
  unsigned weight;
} TypeFeature;

typedef struct {
  const Dialect *dialect;
  OpFeature *ops;
  size_t op_count;
  TypeFeature *elements;
  size_t element_count;
  TypeFeature *shapes;
  size_t shape_count;
  bool probed;       // a tool is asked about them, so cases may hold what no release has yet
  bool lacks_splats; // it cannot read a vector constant with one value in all lanes
  bool lacks_poison; // nor a poison constant
  // Comma-separated lists, or NULL. Every case holds one of each.
  const char *wanted_ops, *wanted_types;
  const CaseFilter *filter; // every case passes it; may be NULL
  bool for_back_end;        // the cases are compiled and run, not rewritten
  uint32_t style;           // bits of Generator.style that every function starts with
  bool near_misses;         // generate_invalid may give a case that its change left valid
  Idiom opening;            // if set, most cases begin with it
} Features;

// All that the dialect has.
Features features_all(Arena *arena, const Dialect *dialect);
Features features_clone(Arena *arena, const Features *features);
// Swarm testing: a random subset, with new weights, so that rare combinations get their turn.
Features features_swarm(Arena *arena, const Features *features, Choice *choice);
// Makes the ops and types in two lists much more likely. Either may be NULL.
void features_favour(Features *features, const char *ops, const char *types);
// Takes the weight from all that is not listed.
void features_confine(Arena *arena, Features *features, const char *ops, const char *types);
// Sets the wanted lists. Fails on a name that the dialect does not have.
bool features_want(Arena *arena, Features *features, const char *ops, const char *types,
                   Error *error);
// Sets Features.filter, and takes the weight from what it keeps out. `filter` may be NULL.
void features_filter(Arena *arena, Features *features, const CaseFilter *filter);
// An op is listed by its name, its name after a dot ("addi"), its name up to the first dot with a
// star ("math.*"), or its family. A type is listed by
// its element's name or class, its shape's name, or as the dialect spells its element.
bool features_lists_op(const char *list, const Op *op);
bool features_lists_element(Arena *arena, const Dialect *dialect, const char *list, Type type);
bool features_lists_type(Arena *arena, const Dialect *dialect, const char *list, Type type);
// The first op, flag, type, spelling or kind of constant of the function that the dialect has and
// `features` lacks.
const char *features_missing(Arena *arena, const Features *features, const Function *function);
// The last of those alone, which is quick to tell.
const char *features_missing_constant(const Features *features, const Function *function);
// NULL if the op is not among the features.
const OpFeature *features_op(const Features *features, const Op *op);
