#include "oracles/target.h"

#include <elf.h>
#include <limits.h>
#include <sys/utsname.h>

#include "base/file.h"
#include "oracles/runner/trampolines.h"

#define CPUS(...) ((const char *const[]){__VA_ARGS__, NULL})
// Lanes that an instruction may leave undefined get all ones, so that code which relies on them
// shows.
#define RISCV_AGNOSTIC ",rvv_ta_all_1s=true,rvv_ma_all_1s=true"

const Target targets[] = {
    {.name = "x86_64",
     .aliases = "x86-64,amd64",
     .triple = "x86_64-linux-gnu",
     .debian = "amd64",
     .emulator = "qemu-x86_64",
     .cpus = CPUS("max"),
     .elf_machine = EM_X86_64,
     .quad_suffix = "f128",
     .has_x87 = true,
     .calls = {6, .floats = true, .most_vector_bits = 128, .trampoline = TRAMPOLINE_X86_64}},
    {.name = "aarch64",
     .aliases = "arm64",
     .triple = "aarch64-linux-gnu",
     .debian = "arm64",
     .emulator = "qemu-aarch64",
     .cpus = CPUS("max"),
     .elf_machine = EM_AARCH64,
     .quad_suffix = "l",
     .global_isel_at_o0 = true,
     .calls = {8, .floats = true, .least_vector_bits = 64, .most_vector_bits = UINT_MAX,
               .extends_bool = true, .trampoline = TRAMPOLINE_AARCH64,
               .scalable_trampoline = TRAMPOLINE_SVE}},
    {.name = "riscv64",
     .triple = "riscv64-linux-gnu",
     .debian = "riscv64",
     .emulator = "qemu-riscv64",
     .cpus = CPUS("max" RISCV_AGNOSTIC, "rv64,v=true,vext_spec=v1.0,zba=true,zbb=true,zbc=true,"
                                        "zbs=true,zbkb=true,zbkx=true,Zfh=true" RISCV_AGNOSTIC),
     .trusted_code = (const char *const[]){"-riscv-v-vector-bits-min=0",
                                           "-mattr=-zba,-zbb,-zbc,-zbs,-zbkb,-zbkx", NULL},
     .elf_machine = EM_RISCV,
     .abi_mask = EF_RISCV_FLOAT_ABI,
     .library_abi = EF_RISCV_FLOAT_ABI_DOUBLE,
     .quad_suffix = "l",
     .calls = {8, .trampoline = TRAMPOLINE_RISCV64}},
    {0},
};

const Target *target_named(Str name) {
  char word[32] = {0};
  if (name.size == 0 || name.size >= sizeof word)
    return NULL;
  memcpy(word, name.data, name.size);
  for (const Target *target = targets; target->name; target++)
    if (str_is(name, target->name) || str_list_has(target->aliases, word))
      return target;
  return NULL;
}

const Target *target_of_elf(unsigned machine) {
  for (const Target *target = targets; target->name; target++)
    if (target->elf_machine == machine)
      return target;
  return NULL;
}

const Target *target_host(void) {
  struct utsname system;
  return uname(&system) == 0 ? target_named(str_of(system.machine)) : NULL;
}

const Target *target_of_emulator(const char *program) {
  for (const Target *target = targets; target->name; target++)
    if (strstr(file_base_name(program), target->name))
      return target;
  return target_of_elf(EM_AARCH64);
}

const char *target_list(Arena *arena) {
  Text text = {.arena = arena};
  for (const Target *target = targets; target->name; target++)
    text_printf(&text, "%s%s",
                target == targets ? ""
                : target[1].name  ? ", "
                                  : " and ",
                target->name);
  return text_string(&text);
}
