// Symbols and line tables, from the binary or from the debug file that is installed for it.
#include <elfutils/libdwfl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "oracles/read_code/read_code.h"

char *demangle(const char *name, char *buffer, size_t *size, int *status) __asm__("__cxa_demangle");

// Its addresses are those of the file. It lasts as long as the program.
static Dwfl_Module *open_module(const char *path, Error *error) {
  static const Dwfl_Callbacks callbacks = {.find_debuginfo = dwfl_standard_find_debuginfo};
  unsetenv("DEBUGINFOD_URLS"); // or elfutils would download the debug files of a whole LLVM
  Dwfl *dwfl = dwfl_begin(&callbacks);
  Dwfl_Module *module = dwfl ? dwfl_report_elf(dwfl, path, path, -1, 0, true) : NULL;
  if (!module || dwfl_report_end(dwfl, NULL, NULL) != 0) {
    error_set(error, "%s", dwfl_errmsg(-1));
    return NULL;
  }
  return module;
}

bool names_print_functions(const char *path, Error *error) {
  Dwfl_Module *module = open_module(path, error);
  int count = module ? dwfl_module_getsymtab(module) : 0;
  for (int i = 0; i < count; i++) {
    GElf_Sym symbol;
    GElf_Addr address = 0;
    const char *name = dwfl_module_getsym_info(module, i, &symbol, &address, NULL, NULL, NULL);
    if (!name || GELF_ST_TYPE(symbol.st_info) != STT_FUNC || symbol.st_size == 0)
      continue;
    char *plain = str_starts(str_of(name), "_Z") ? demangle(name, NULL, NULL, NULL) : NULL;
    // The name of a template's instance can run to megabytes.
    printf("%" PRIu64 " %" PRIu64 " 0 %.300s\n", address, address + symbol.st_size,
           plain ? plain : name);
    free(plain);
  }
  return module != NULL;
}

static int compare_to_range(const void *range, const void *address) {
  const uint64_t *ends = range;
  return (ends[0] > *(const uint64_t *)address) - (ends[1] <= *(const uint64_t *)address);
}

static bool is_wanted(const WantedLines *wanted, const char *path, const uint64_t range[2]) {
  return str_index(str_of(file_base_name(path)), wanted->files, wanted->file_count) >= 0 ||
         bsearch(range, wanted->addresses, wanted->address_count, sizeof *range, compare_to_range);
}

// The line tables of all of LLVM take gigabytes to read. Any unit may hold code of a header.
static bool may_have_wanted(Dwarf_Die *unit, Dwarf_Addr bias, const WantedLines *wanted) {
  for (size_t i = 0; i < wanted->file_count; i++) {
    Str file = str_of(wanted->files[i]);
    const char *name = dwarf_diename(unit);
    if (str_ends(file, ".h") || str_ends(file, ".hpp") || str_ends(file, ".inc") ||
        str_ends(file, ".def") || (name && str_is(file, file_base_name(name))))
      return true;
  }
  Dwarf_Addr base = 0;
  Dwarf_Addr begin = 0;
  Dwarf_Addr end = 0;
  for (ptrdiff_t at = 0; (at = dwarf_ranges(unit, at, &base, &begin, &end)) > 0;)
    if (is_wanted(wanted, "", (uint64_t[]){begin + bias, end + bias}))
      return true;
  return false;
}

static void print_unit(Dwarf_Die *unit, Dwarf_Addr bias, const WantedLines *wanted) {
  Dwarf_Lines *lines = NULL;
  size_t line_count = 0;
  if (dwarf_getsrclines(unit, &lines, &line_count) != 0)
    return;
  for (size_t i = 0; i + 1 < line_count; i++) {
    Dwarf_Line *line = dwarf_onesrcline(lines, i);
    const char *path = dwarf_linesrc(line, NULL, NULL);
    Dwarf_Addr begin = 0;
    Dwarf_Addr end = 0;
    int number = 0;
    bool ends = false;
    if (path && dwarf_lineendsequence(line, &ends) == 0 && !ends &&
        dwarf_lineno(line, &number) == 0 && number > 0 && dwarf_lineaddr(line, &begin) == 0 &&
        dwarf_lineaddr(dwarf_onesrcline(lines, i + 1), &end) == 0 && end > begin &&
        is_wanted(wanted, path, (uint64_t[]){begin + bias, end + bias}))
      printf("%" PRIu64 " %" PRIu64 " %d %s\n", begin + bias, end + bias, number, path);
  }
}

bool names_print_lines(const char *path, const WantedLines *wanted, Error *error) {
  Dwfl_Module *module = open_module(path, error);
  Dwarf_Addr bias = 0;
  for (Dwarf_Die *unit = NULL; module && (unit = dwfl_module_nextcu(module, unit, &bias));)
    if (may_have_wanted(unit, bias, wanted))
      print_unit(unit, bias, wanted);
  return module != NULL;
}
