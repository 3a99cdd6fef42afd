#include "domains/arith/lowering.h"

#include "dialects/llvm/llvm.h"
#include "dialects/mlir/arith.h"
#include "dialects/spirv/spirv.h"
#include "domains/arith/pieces.h"
#include "ir/flow.h"

typedef struct {
  const char *option;
  const char *wanted; // it runs only on a module that holds this; NULL: always
  bool nests;         // run on each function, it goes on after one that it declines
} StandardPass;

struct LoweringTarget {
  const char *name, *prefix;
  const StandardPass *passes; // up to one with no option
  const char *const *translation;
  const char *head, *tail; // see Conveyor
  const Dialect *dialect;
  bool binary;
};

static const StandardPass to_llvm[] = {
    {"--lower-affine", "= affine."},
    {"--convert-scf-to-cf", " scf."},
    {"--convert-vector-to-llvm", "= vector."},
    {"--convert-math-to-llvm", "= math."},
    {"--convert-index-to-llvm", "= index."},
    {"--convert-arith-to-llvm"},
    {"--convert-func-to-llvm"},
    {"--convert-cf-to-llvm"},
    {"--convert-ub-to-llvm"},
    {"--reconcile-unrealized-casts"},
    {0},
};

static const StandardPass to_spirv[] = {
    {"--lower-affine", "= affine."},
    {"--convert-vector-to-spirv", "= vector."},
    {"--convert-math-to-spirv", "= math."},
    {"--convert-index-to-spirv", "= index."},
    {"--convert-arith-to-spirv", "= arith.", true},
    {"--convert-ub-to-spirv", "= ub."},
    {"--convert-scf-to-spirv", " scf."},
    {"--convert-cf-to-spirv", " cf."},
    {"--convert-func-to-spirv"},
    {"--reconcile-unrealized-casts"},
    {0},
};

// The SPIR-V module allows all that a conversion may have chosen to use.
static const LoweringTarget targets[] = {
    {"LLVM", "llvm.", to_llvm, ARGV("--mlir-to-llvmir"), .dialect = &strictfp_dialect},
    {"SPIR-V", "spirv.", to_spirv, ARGV("--no-implicit-module", "--serialize-spirv"),
     "spirv.module Physical64 OpenCL requires #spirv.vce<v1.6, [Kernel, Addresses, Linkage, Int8, "
     "Int16, Int64, Float16, Float64, Vector16, DotProduct, DotProductInputAll, "
     "DotProductInput4x8Bit, DotProductInput4x8BitPacked], []> {\n",
     "}\n", &spirv_dialect, true},
};

const LoweringTarget *lowering_named(const char *passes) {
  const LoweringTarget *target = NULL;
  Str name;
  for (Str rest = str_of(passes); str_next(&rest, ',', &name);)
    target = str_ends(name, "-to-llvm")    ? &targets[0]
             : str_ends(name, "-to-spirv") ? &targets[1]
                                           : target;
  return target;
}

static bool holds_ops(Str text, const LoweringTarget *target) {
  for (const char *at = text.data; (at = strstr(at, target->prefix)); at++)
    if (at > text.data && (at[-1] == ' ' || at[-1] == '"') &&
        !str_starts((Str){at, text.size - (size_t)(at - text.data)}, "spirv.target_env"))
      return true;
  return false;
}

const LoweringTarget *lowering_seen(Str input, Str output) {
  for (size_t i = 0; i < COUNT_OF(targets); i++)
    if (holds_ops(output, &targets[i]) && !holds_ops(input, &targets[i]))
      return &targets[i];
  return NULL;
}

// A downstream tool need not have the standard passes, so they are those of the mlir-opt beside it.
static const char *sibling(Session *session, const Step *step, const char *tool) {
  return toolchain_sibling(session->arena, step->argv[0], "mlir-opt", tool);
}

size_t lowering_commands(Session *session, const Step *step, const LoweringTarget *target,
                         const char *const ***commands) {
  const char *program = sibling(session, step, "mlir-opt");
  size_t count = 0;
  *commands = NULL;
  for (const StandardPass *pass = target->passes; program && pass->option; pass++)
    ARENA_PUSH(session->arena, *commands, count,
               argv_join(session->arena, ARGV(program, pass->option), NULL));
  return count;
}

// The functions of the target that the lowering came to.
typedef struct {
  Session *session;
  const LoweringTarget *target;
  Conveyor finisher, translator;
  const Function **functions;
  size_t count;
  Map names; // to their place there
} Lowering;

static void read_translation(Lowering *lowering, Str output) {
  Arena *arena = lowering->session->arena;
  const LoweringTarget *target = lowering->target;
  Source source = {
      .name = "the output", .text = output, .binary = target->binary, .from_tool = true};
  Module module = {0};
  target->dialect->parse(arena, target->dialect, &source, &module);
  const Chunk *chunk = module.chunks->readable ? module.chunks->readable : module.chunks;
  for (size_t i = 0; i < chunk->count && !chunk->error; i++) {
    *map_slot(&lowering->names, str_of(chunk->functions[i]->name)) = lowering->count;
    ARENA_PUSH(arena, lowering->functions, lowering->count, chunk->functions[i]);
  }
}

static void translate(Lowering *lowering, Str finished) {
  Arena *arena = lowering->session->arena;
  Pieces pieces = pieces_of(arena, finished);
  Piece *whole = ARENA_NEW(arena, Piece, pieces.count);
  size_t count = 0;
  for (size_t i = 0; i < pieces.count; i++) {
    Str other = piece_other_op(&pieces, pieces.items[i], lowering->target->prefix);
    if (other.size)
      conveyor_leave_out(&lowering->translator, pieces.items[i].name,
                         arena_printf(arena, "the conversions to %s decline '%.*s'",
                                      lowering->target->name, STR_ARG(other)));
    else
      whole[count++] = pieces.items[i];
  }
  conveyor_run(&lowering->translator, &pieces, whole, count);
}

// Why the function is not worth finishing, or NULL.
static const char *obstacle_of(Arena *arena, const LoweringTarget *target,
                               const Function *function) {
  bool has_constant = false;
  bool has_wide_float = false;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    has_constant |= node->op == &op_constant;
    has_wide_float |= type_is_float(node->type) && node->type.width > 64;
    if (node->type.shape > SHAPE_VECTOR || (type_is_int(node->type) && node->type.width == 0))
      return arena_printf(arena, "the conversions to %s decline %s, or hold it in memory",
                          target->name,
                          node->type.shape > SHAPE_VECTOR ? type_shape_name(node->type) : "i0");
  }
  return has_constant && has_wide_float
             ? "the next tool would read a constant of f80 or f128 through a double"
             : NULL;
}

static void lower(Lowering *lowering, const Batch *batch, const Pieces *pieces) {
  Arena *arena = lowering->session->arena;
  static const char *const streams[] = {
      "-", "-o", "-", "--mlir-disable-threading", "--mlir-print-op-on-diagnostic=false", NULL};
  Conveyor *finisher = &lowering->finisher;
  Conveyor *translator = &lowering->translator;
  bool has_maps = str_find(pieces->text, "= affine.");
  Text passes = {.arena = arena};
  for (const StandardPass *pass = lowering->target->passes; pass->option; pass++)
    if (!pass->wanted || str_find(pieces->text, pass->wanted) ||
        (has_maps && strstr(pass->wanted, "arith")))
      text_printf(&passes, pass->nests ? "%sany(%s)" : "%s%s", passes.size ? "," : "",
                  pass->option + strlen("--"));
  const char *pipeline = arena_printf(arena, "--pass-pipeline=builtin.module(%s)", passes.data);
  finisher->argv = argv_join(arena, argv_join(arena, finisher->argv, ARGV(pipeline)), streams);
  translator->argv =
      argv_join(arena, argv_join(arena, translator->argv, lowering->target->translation), streams);
  for (size_t i = 0; i < batch->count; i++) {
    const Function *function = batch->cases[i]->function;
    const char *obstacle = obstacle_of(arena, lowering->target, function);
    if (obstacle)
      conveyor_leave_out(finisher, str_of(function->name), obstacle);
  }
  Piece *chosen = ARENA_NEW(arena, Piece, pieces->count);
  size_t count = 0;
  for (size_t i = 0; i < pieces->count; i++)
    if (!conveyor_reason(finisher, pieces->items[i].name))
      chosen[count++] = pieces->items[i];
  conveyor_run(finisher, pieces, chosen, count);
  for (size_t i = 0; i < finisher->output_count; i++)
    translate(lowering, finisher->outputs[i]);
  for (size_t i = 0; i < translator->output_count; i++)
    read_translation(lowering, translator->outputs[i]);
}

// Whether an op of the function is gone from this text of it. A constant counts only alone.
static bool lost_an_op(Arena *arena, const Function *function, Str text) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    const char *name = arith_written_name(arena, node);
    if (name && !str_find(text, name))
      return true;
  }
  return function_op_count(function) == 0 && !str_find(text, "arith.constant");
}

static Result judge_function(const Lowering *lowering, const Step *step, const Batch *batch,
                             const Function *function) {
  Arena *arena = lowering->session->arena;
  Str name = str_of(function->name);
  const char *reason = conveyor_reason(&lowering->finisher, name);
  const size_t *place = map_find(&lowering->names, name);
  if (reason || !place)
    return result_unsupported(reason ? reason : "the translation of its lowering cannot be read");
  const Function *after = lowering->functions[*place];
  Error error = {0};
  if (function_verify(after, &error) == VALIDITY_INVALID)
    return result_unsupported(arena_printf(arena, "the own verifier rejects its translation: %s",
                                           error.rule ? error.rule : error.message));
  bool narrow_index = false;
  for (size_t i = 1; step->argv[i]; i++)
    narrow_index |= strstr(step->argv[i], "index-bitwidth=32") != NULL;
  Case subject = {.function = function};
  attempt_judge_pair(lowering->session, batch, &subject,
                     arith_map_types(arena, function, after, narrow_index));
  return subject.result;
}

Attempt lowering_judge(Session *session, const Step *step, const Batch *batch,
                       const LoweringTarget *target, Str output) {
  Arena *arena = session->arena;
  Step converting = *step;
  converting.mode = STEP_CONVERT;
  Attempt attempt = attempt_judge(session, &converting, batch, output);
  // A fuzz target starts no process.
  if (attempt.status != ATTEMPT_DONE || batch->failure_only || session->settings->in_process)
    return attempt;
  const char *finisher = sibling(session, step, "mlir-opt");
  const char *translator = sibling(session, step, "mlir-translate");
  Map reasons = {.arena = arena};
  Lowering lowering = {
      session,
      target,
      {session, "mlir-opt", ARGV(finisher), .reasons = &reasons},
      {session, "mlir-translate", ARGV(translator), target->head, target->tail, &reasons},
      .names = {.arena = arena}};
  Pieces pieces = pieces_of(arena, output);
  Map texts = {.arena = arena};
  for (size_t i = 0; i < pieces.count; i++)
    *map_slot(&texts, pieces.items[i].name) = i;
  if (finisher && translator)
    lower(&lowering, batch, &pieces);
  for (size_t i = 0; i < batch->count; i++) {
    Case *subject = batch->cases[i];
    const size_t *place = map_find(&texts, str_of(subject->function->name));
    if (!place)
      continue;
    Span span = pieces.items[*place].span;
    subject->result =
        finisher && translator
            ? judge_function(&lowering, step, batch, subject->function)
            : result_unsupported("a conversion's values need mlir-opt and mlir-translate");
    subject->result.changed =
        lost_an_op(arena, subject->function, str_slice(output, span.begin, span.end));
  }
  return attempt;
}
