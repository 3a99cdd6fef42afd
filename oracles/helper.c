#include "oracles/helper.h"

#include <errno.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

enum { TICK_MS = 100 };

void helper_stop(Helper *helper) {
  if (!helper->pid)
    return;
  process_end(helper->session, helper->pid);
  ssize_t size = pread(helper->errors, helper->last_words, sizeof helper->last_words - 1, 0);
  helper->last_words[MAX(size, 0)] = 0;
  helper->last_words[strcspn(helper->last_words, "\n")] = 0;
  close(helper->socket);
  close(helper->errors);
  helper->pid = 0;
}

static bool transfer(Helper *helper, short direction, char *data, size_t size) {
  const Settings *settings = helper->session->settings;
  double deadline = process_now() + helper->patience;
  while (size > 0 && helper->pid) {
    ssize_t moved = direction == POLLIN
                        ? recv(helper->socket, data, size, MSG_DONTWAIT)
                        : send(helper->socket, data, size, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (moved > 0) {
      data += moved;
      size -= (size_t)moved;
      continue;
    }
    bool closed = moved == 0 || (errno != EAGAIN && errno != EINTR);
    if (settings->stop && atomic_load(settings->stop))
      session_break(helper->session, "interrupted");
    helper->timed_out = process_now() > deadline;
    if (closed || helper->timed_out || helper->session->broken)
      helper_stop(helper);
    else
      poll(&(struct pollfd){.fd = helper->socket, .events = direction}, 1, TICK_MS);
  }
  return helper->pid != 0;
}

bool helper_start(Helper *helper, const char *const *argv, Error *error) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    return error_system(error, "cannot start %s", argv[0]);
  helper->socket = ends[0];
  helper->errors = memfd_create("helper", MFD_CLOEXEC);
  pid_t pid = process_start(helper->session, &(Command){.argv = argv},
                            (int[]){ends[1], ends[1], helper->errors});
  close(ends[1]);
  if (pid < 0) {
    close(helper->socket);
    close(helper->errors);
    return error_set(error, "%s", helper->session->error.message);
  }
  helper->pid = pid;
  helper->timed_out = false;
  return true;
}

bool helper_send(Helper *helper, const void *data, size_t size) {
  return transfer(helper, POLLOUT, (char *)data, size);
}

bool helper_receive(Helper *helper, void *data, size_t size) {
  return transfer(helper, POLLIN, data, size);
}
