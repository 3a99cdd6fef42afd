// The sve domain against LLVM's verifier and passes, its code generator for crashes, and its
// disassembler for the own lowering's encodings.
#include <stdio.h>

#include "dialects/sve/instruction.h"
#include "fuzz/engine.h"
#include "fuzz/target.h"
#include "oracles/linked/disassemble.h"
#include "oracles/linked/fatal.h"
#include "oracles/linked/linked.h"

static void check_encodings(Session *session, const Step *step, const Function *function) {
  static Disassembler *disassembler;
  SveCode code;
  Error error;
  if (step->mode != STEP_EXECUTE || !sve_lower(session->arena, function, &code, &error))
    return;
  disassembler = disassembler ? disassembler : disassembler_open();
  for (size_t i = 0; i < code.count; i++) {
    Text text = {.arena = session->arena};
    sve_print_instruction(&text, &code.instructions[i]);
    if (disassembler_agrees(disassembler, code.words[i], text_str(&text), &error))
      continue;
    target_show(session, step, function);
    fprintf(stderr, "== The disassembler\n%s\n", error.message);
    engine_fail("sve|arithfuzz|aarch64|lower|wrong encoding|%.*s", (int)strcspn(text.data, "\t"),
                text.data);
  }
}

const FuzzTarget fuzz_target = {"sve", linked_llvm, linked_on_fatal_error, check_encodings};
