#include <llvm-c/ErrorHandling.h>
#include <stdio.h>
#include <string.h>

#include "oracles/linked/linked.h"
#include "oracles/llvm_command.h"

// Turns an input file and `-o FILE` into the standard streams, so that a finding's script runs.
static bool open_files(int argc, char **argv) {
  static char dash[] = "-";
  for (int i = 2; i < argc; i++) {
    Str option = llvm_option_name(argv[i - 1]);
    bool is_value = !strchr(argv[i - 1], '=');
    if (argv[i][0] == '-' || (is_value && (str_is(option, "passes") || str_is(option, "p"))))
      continue;
    bool is_output = is_value && str_is(option, "o");
    if (!freopen(argv[i], is_output ? "w" : "r", is_output ? stdout : stdin)) {
      perror(argv[i]);
      return false;
    }
    argv[i] = dash;
  }
  return true;
}

int main(int argc, char **argv) {
  // A crash then names the pass and the function, as the tools' crashes do.
  LLVMEnablePrettyStackTrace();
  return open_files(argc, argv) ? linked_main(argc, argv, linked_llvm) : 2;
}
