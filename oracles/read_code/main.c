// read-code blocks|functions|lines BINARY [FILE..]
// `lines` takes WantedLines.addresses on its standard input.
#include <fcntl.h>
#include <stdio.h>

#include "base/file.h"
#include "oracles/read_code/read_code.h"

static bool print_blocks(const char *path, Error *error) {
  elf_version(EV_CURRENT);
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  if (fd < 0)
    return error_system(error, "cannot read it");
  Elf *elf = elf_begin(fd, ELF_C_READ_MMAP, NULL);
  if (!elf || elf_kind(elf) != ELF_K_ELF)
    return error_set(error, "it is no ELF file");
  Arena arena = {0};
  Text out = {.arena = &arena};
  bool ok = blocks_find_cached(elf, &out, error) &&
            (file_write_fd(1, text_str(&out)) || error_system(error, "cannot write its blocks"));
  arena_free(&arena);
  return ok;
}

static bool print_lines(const char *path, const char *const *files, size_t count, Error *error) {
  Arena arena = {0};
  Str input;
  bool ok =
      file_read_fd(&arena, 0, "the addresses", BOARD_WATCHED * sizeof(uint64_t), &input, error) &&
      names_print_lines(path,
                        &(WantedLines){files, count, arena_copy(&arena, input.data, input.size),
                                       input.size / sizeof(uint64_t)},
                        error);
  arena_free(&arena);
  return ok;
}

int main(int argc, char **argv) {
  Error error = {"usage: read-code blocks|functions|lines BINARY [FILE..]"};
  Str what = str_of(argc > 2 ? argv[1] : "");
  if ((str_is(what, "blocks") && print_blocks(argv[2], &error)) ||
      (str_is(what, "functions") && names_print_functions(argv[2], &error)) ||
      (str_is(what, "lines") &&
       print_lines(argv[2], (const char *const *)argv + 3, (size_t)argc - 3, &error)))
    return 0;
  fprintf(stderr, "%s\n", error.message);
  return 1;
}
