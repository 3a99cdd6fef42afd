#include "check/bytecode.h"

#include "check/attempt.h"

static const Domain *domain_of_magic(Str bytes) {
  for (const Domain *const *domain = domains; *domain; domain++) {
    const Bytecode *form = (*domain)->bytecode;
    for (size_t i = 0; form && form->magics[i]; i++)
      if (str_starts(bytes, form->magics[i]))
        return *domain;
  }
  return NULL;
}

// The reference's own release prints text that the reference reads.
static const char *printer_of(Session *session, const Domain *domain, const char *reference,
                              const char *as) {
  const char *tool = domain->bytecode->tool;
  const Driver *driver = reference ? step_driver(domain, reference, as) : NULL;
  if (!driver || !toolchain_which(session->arena, reference))
    return toolchain_llvm(session->arena, session->settings, tool);
  return strcmp(driver->name, tool) == 0
             ? reference
             : toolchain_sibling(session->arena, reference, driver->name, tool);
}

bool bytecode_read(Session *session, const char *path, const char *reference, const char *as,
                   Source *source, Error *error) {
  Arena *arena = session->arena;
  if (!source_read(arena, path, source, error))
    return false;
  const Domain *domain = domain_of_magic(source->text);
  if (!domain)
    return true;
  const Bytecode *form = domain->bytecode;
  const char *printer = printer_of(session, domain, reference, as);
  if (!printer)
    return error_set(error, "%s is %s, which needs %s; Debian's package %s has it", source->name,
                     form->name, form->tool, step_package(session, form->package));
  Reply reply =
      process_run(session, &(Command){.argv = argv_join(arena, ARGV(printer), form->arguments),
                                      .input = source->text});
  if (session->broken)
    return error_set(error, "%s", session->error.message);
  if (reply.end == PROCESS_FLOODED || reply.output.size > SOURCE_MAX_SIZE)
    return error_set(error, "%s is larger than %d MiB as text", source->name,
                     SOURCE_MAX_SIZE >> 20);
  if (!reply_ok(&reply))
    return error_set(error, "%s cannot read %s as %s: %s", printer, source->name, form->name,
                     reply.end == PROCESS_EXITED ? attempt_first_message(arena, reply.errors.data)
                                                 : "it crashed or did not end");
  *source = source_of(arena, source->name, reply.output);
  return true;
}
