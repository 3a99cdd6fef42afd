#include "oracles/session.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/file.h"

struct Resource {
  Resource *next;
  const char *key;
  void (*release)(Session *session, void *resource);
  max_align_t data[];
};

bool session_open(Session *session, Arena *arena, const Settings *settings, Error *error) {
  *session = (Session){.arena = arena, .settings = settings};
  if (!settings->scratch[0])
    return true;
  snprintf(session->folder, sizeof session->folder, "%s/XXXXXX", settings->scratch);
  return mkdtemp(session->folder) ||
         error_system(error, "cannot make a folder in %s", settings->scratch);
}

void session_close(Session *session) {
  while (session->resources) {
    Resource *resource = session->resources;
    session->resources = resource->next;
    if (resource->release)
      resource->release(session, resource->data);
    free(resource);
  }
  if (session->folder[0])
    file_remove_tree(session->folder);
}

bool session_break(Session *session, const char *format, ...) {
  if (!session->broken) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(session->error.message, sizeof session->error.message, format, arguments);
    va_end(arguments);
  }
  session->broken = true;
  return false;
}

double session_cpu_seconds(const Session *session) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return session->tool_seconds + (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool session_stopped(Session *session) {
  if (session->settings->stop && atomic_load(session->settings->stop))
    session_break(session, "interrupted");
  return session->broken;
}

const char *session_write(Session *session, const char *name, Str bytes) {
  const char *path = arena_printf(session->arena, "%s/%s", session->folder, name);
  Error error;
  if (!file_write(path, bytes, 0600, &error))
    session_break(session, "%s", error.message);
  return path;
}

void *session_resource(Session *session, const char *key, size_t size,
                       void (*release)(Session *session, void *resource)) {
  for (Resource *resource = session->resources; resource; resource = resource->next)
    if (strcmp(resource->key, key) == 0)
      return resource->data;
  Resource *resource = calloc(1, sizeof *resource + size + strlen(key) + 1);
  if (!resource)
    memory_exhausted();
  resource->next = session->resources;
  resource->key = memcpy((char *)resource->data + size, key, strlen(key) + 1);
  resource->release = release;
  session->resources = resource;
  return resource->data;
}
