// What a module's functions name: intrinsics, other functions and globals.
#include "base/hash.h"
#include "base/map.h"
#include "dialects/llvm/printer.h"

typedef struct {
  Text *out;
  Map seen;
  size_t printed;
} Declarer;

static void print_declaration(Text *out, const Function *function, const Node *node) {
  text_add(out, "declare ");
  ll_print_callee(out, function, node);
  for (size_t k = 0; k < ll_written_operands(function, node); k++) {
    text_add(out, k ? ", " : "");
    llvm_print_type(out, function_operand(function, node, k)->type);
  }
  const char *strings[MAX_METADATA];
  for (size_t count = ll_metadata_of(node, strings); count > 0; count--)
    text_add(out, ", metadata");
  text_add(out, ")\n");
}

static void print_global(Text *out, const Symbol *global) {
  llvm_print_global(out, global->name);
  text_add(out, " = private constant ");
  llvm_print_type(out, global->type);
  text_add_char(out, ' ');
  llvm_print_constant(out, global->type, global->value);
  if (global->alignment)
    text_printf(out, ", align %llu", 1ULL << (global->alignment - 1) % 64);
  text_add_char(out, '\n');
}

// An intrinsic is its name and its overloaded types.
static bool is_new(Map *seen, const Function *function, const Node *node) {
  uint64_t key[3] = {0};
  if (!node->symbol) {
    key[0] = hash_str(str_of(node->op->name)) + (node->spelling == LLVM_SPELL_LIBRARY);
    key[1] = llvm_type_key(node->type.members ? &node->type : llvm_overload(function, node, 'T'));
    key[2] = llvm_type_key(llvm_overload(function, node, 'U'));
  }
  Str name = node->symbol ? str_of(node->symbol->name) : (Str){(const char *)key, sizeof key};
  if (map_find(seen, name))
    return false;
  map_slot(seen, (Str){arena_copy(seen->arena, name.data, name.size), name.size});
  return true;
}

static void declare_for(Declarer *declarer, const Function *function) {
  Text *out = declarer->out;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    const Symbol *symbol = node->symbol;
    if (!(symbol || llvm_is_call(node)) || !is_new(&declarer->seen, function, node))
      continue;
    text_add(out, declarer->printed++ ? "" : "\n");
    if (symbol && symbol->value) {
      print_global(out, symbol);
    } else if (symbol && symbol->body) {
      llvm_print_definition(out, symbol->body, symbol->name, "");
      declare_for(declarer, symbol->body);
    } else {
      print_declaration(out, function, node);
    }
  }
}

static bool has_symbol(const Node *node) { return node->symbol != NULL; }

void llvm_print_declarations(Text *out, const Function *const *functions, size_t count) {
  Arena scratch = {0};
  Declarer declarer = {out, {.arena = &scratch}};
  bool names = false;
  for (size_t i = 0; i < count && !names; i++)
    names = function_reaches(functions[i], has_symbol);
  for (size_t i = 0; i < count && names; i++)
    map_slot(&declarer.seen, str_of(functions[i]->name));
  for (size_t i = 0; i < count; i++)
    declare_for(&declarer, functions[i]);
  arena_free(&scratch);
}
