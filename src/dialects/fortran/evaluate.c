#include "dialects/fortran/evaluate.h"

#include "base/hash.h"

// Each has its own stream, so that a change to one choice leaves the other data as they were.
enum { STREAM_EXTENTS, STREAM_MASK, STREAM_VALUES };

static Choice stream(const FortranCall *call, unsigned purpose) {
  return choice_from_seed(hash_mix(purpose, call->traits[TRAIT_SEED]));
}

static FortranExtents draw_extents(const FortranCall *call, size_t dim) {
  static const int longest[FORTRAN_MAX_RANK] = {7, 4, 3, 2};
  Choice choice = stream(call, STREAM_EXTENTS);
  unsigned form = call->traits[TRAIT_EXTENTS];
  FortranExtents shape = {.rank = call->traits[TRAIT_RANK] + 1U, .size = 1};
  size_t empty = dim ? dim - 1 : choice_below(&choice, shape.rank);
  if (form == EXTENTS_EMPTY_RESULT)
    empty = (dim + choice_below(&choice, shape.rank - 1)) % shape.rank;
  for (size_t i = 0; i < shape.rank; i++) {
    size_t extent = i == 0 ? 3 : 2;
    if (form == EXTENTS_VARIED)
      extent = (size_t)choice_between(&choice, shape.rank == 1 ? 2 : 1, longest[shape.rank - 1]);
    else if (form == EXTENTS_SINGLE)
      extent = 1;
    else if (form >= EXTENTS_EMPTY && i == empty)
      extent = 0;
    shape.extents[i] = extent;
    shape.size *= extent;
  }
  return shape;
}

FortranLayout fortran_layout(const FortranCall *call) {
  size_t dim = (size_t[]){0, 1, call->traits[TRAIT_RANK] + 1U, 2}[call->traits[TRAIT_DIM]];
  FortranLayout layout = {.extents = draw_extents(call, dim), .dim = dim};
  unsigned mask = call->traits[TRAIT_MASK];
  Choice choice = stream(call, STREAM_MASK);
  for (size_t i = 0; i < layout.extents.size; i++) {
    bool drawn = call->traits[TRAIT_DATA] == DATA_COUNTING ? i != 1 : choice_percent(&choice, 70);
    layout.mask[i] = mask >= MASK_ARRAY && mask <= MASK_STRIDED ? drawn : mask != MASK_FALSE;
  }
  return layout;
}

static FortranExtents result_extents(const FortranLayout *layout) {
  FortranExtents result = {.size = 1};
  for (size_t i = 0; layout->dim && i < layout->extents.rank; i++)
    if (i + 1 != layout->dim) {
      result.extents[result.rank++] = layout->extents.extents[i];
      result.size *= layout->extents.extents[i];
    }
  return result;
}

// The element of the result to which an element of the array contributes.
static size_t destination(const FortranLayout *layout, size_t position) {
  if (!layout->dim)
    return 0;
  size_t stride = 1;
  for (size_t i = 0; i + 1 < layout->dim; i++)
    stride *= layout->extents.extents[i];
  return position % stride + position / stride / layout->extents.extents[layout->dim - 1] * stride;
}

bool fortran_has_sequence(const FortranLayout *layout, size_t length) {
  size_t lengths[FORTRAN_MAX_SIZE] = {0};
  for (size_t i = 0; i < layout->extents.size; i++)
    lengths[destination(layout, i)] += layout->mask[i];
  for (size_t i = result_extents(layout).size; i-- > 0;)
    if (lengths[i] == length)
      return true;
  return false;
}

FortranOperands fortran_operands(const FortranCall *call) {
  static const unsigned lengths[] = {2, 1, 4, 0, 3};
  FortranOperands operands = {.element = {fortran_call_type(call),
                                          lengths[call->traits[TRAIT_LENGTH]],
                                          call->traits[TRAIT_OPERATION]},
                              .layout = fortran_layout(call)};
  FortranElement *element = &operands.element;
  if ((element->type->module || element->length == 0) && element->operation == OPERATION_JOIN)
    element->operation = OPERATION_LAST;
  Choice choice = stream(call, STREAM_VALUES);
  FortranData data = call->traits[TRAIT_DATA];
  // No true identity: one that is used as a seed then changes the result.
  operands.identity = fortran_draw_value(&choice, element, data, 25);
  for (size_t i = 0; i < operands.layout.extents.size; i++)
    operands.array[i] = fortran_draw_value(&choice, element, data, i);
  return operands;
}

FortranResult fortran_reduce(const Arithmetic *arithmetic, const FortranOperands *operands) {
  const FortranLayout *layout = &operands->layout;
  FortranResult result = {.extents = result_extents(layout)};
  bool started[FORTRAN_MAX_SIZE] = {false};
  for (size_t i = 0; i < result.extents.size; i++)
    result.values[i] = operands->identity;
  for (size_t i = 0; i < layout->extents.size; i++) {
    if (!layout->mask[i])
      continue;
    size_t at = destination(layout, i);
    result.values[at] = started[at] ? fortran_apply(arithmetic, &operands->element,
                                                    result.values[at], operands->array[i])
                                    : operands->array[i];
    started[at] = true;
  }
  return result;
}
