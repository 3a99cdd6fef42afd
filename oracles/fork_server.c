#include "oracles/fork_server.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "oracles/fork_server/protocol.h"
#include "oracles/toolchain.h"

enum { PLAIN_RUNS = 2, ANSWER_MS = 1500, GREETING_TICKS = 200, TICK_MS = 50 };

struct ForkServer {
  uint64_t identity; // of the program's file: one that is built anew gets a new server
  size_t runs;
  bool unfit;
  pid_t pid; // 0 while there is none
  int socket;
  double seconds; // that the session has counted
};

pid_t fork_server_pid(const ForkServer *server) { return server->pid; }
int fork_server_socket(const ForkServer *server) { return server->socket; }

static void retire(Session *session, void *resource) {
  ForkServer *server = resource;
  if (!server->pid)
    return;
  close(server->socket);
  process_end(session, server->pid);
  session->tool_seconds -= server->seconds;
  server->pid = 0;
  server->seconds = 0;
}

static bool is_readable(const ForkServer *server, int milliseconds) {
  return poll(&(struct pollfd){server->socket, POLLIN}, 1, milliseconds) > 0;
}

static bool take_answer(Session *session, ForkServer *server, int *status) {
  ForkAnswer answer;
  if (recv(server->socket, &answer, sizeof answer, MSG_DONTWAIT) != sizeof answer) {
    server->unfit = true;
    retire(session, server);
    return false;
  }
  session->tool_seconds += answer.seconds - server->seconds;
  server->seconds = answer.seconds;
  *status = answer.status;
  return true;
}

// A program that ignores the preloaded library prints its version and exits.
static bool launch(Session *session, ForkServer *server, const char *program) {
  const char *library = toolchain_helper(session->arena, "fork-server.so");
  int ends[2];
  server->unfit = !library || getenv(FORK_PRELOAD) || getenv("ARITHFUZZ_NO_FORK_SERVER") ||
                  socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0;
  if (server->unfit)
    return false;
  Command command = {.argv = (const char *[]){program, "--version", NULL},
                     .variables =
                         (const char *[]){arena_printf(session->arena, FORK_PRELOAD "=%s", library),
                                          FORK_BIND "=1", NULL}};
  int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  pid_t pid = process_start(session, &command, (int[]){ends[1], nowhere, nowhere});
  close(nowhere);
  close(ends[1]);
  if (pid < 0) {
    close(ends[0]);
    return false;
  }
  server->pid = pid;
  server->socket = ends[0];
  for (int tick = 0; tick < GREETING_TICKS && !session_stopped(session); tick++)
    if (is_readable(server, TICK_MS))
      break;
  return take_answer(session, server, &(int){0});
}

// The path of the board that the command runs with, or "".
static const char *board_for(const Session *session, const Command *command) {
  const Covering *covering = session->covering;
  return covering && strcmp(covering->program, command->argv[0]) == 0 ? covering->board : "";
}

static bool send_request(Session *session, const ForkServer *server, const Command *command,
                         const int fds[3]) {
  Text text = {.arena = session->arena};
  text_printf(&text, "%s%c%s%c%s%c", command->folder ? command->folder : "", 0,
              command->folder ? command->folder : session->folder, 0, board_for(session, command),
              0);
  size_t count = 0;
  for (; command->argv[count]; count++)
    text_printf(&text, "%s%c", command->argv[count], 0);
  if (text.size > FORK_REQUEST_BYTES || count + FORK_FIRST_ARGUMENT > FORK_REQUEST_WORDS)
    return false;
  _Alignas(struct cmsghdr) char control[CMSG_SPACE(3 * sizeof *fds)] = {0};
  struct msghdr message = {.msg_iov = &(struct iovec){text.data, text.size},
                           .msg_iovlen = 1,
                           .msg_control = control,
                           .msg_controllen = sizeof control};
  struct cmsghdr *header = CMSG_FIRSTHDR(&message);
  *header = (struct cmsghdr){CMSG_LEN(3 * sizeof *fds), SOL_SOCKET, SCM_RIGHTS};
  memcpy(CMSG_DATA(header), fds, 3 * sizeof *fds);
  return sendmsg(server->socket, &message, MSG_NOSIGNAL) >= 0;
}

static uint64_t identity_of(const struct stat *file) {
  return hash_mix(hash_mix(file->st_ino, (uint64_t)file->st_ctim.tv_sec),
                  (uint64_t)file->st_ctim.tv_nsec);
}

ForkServer *fork_server_begin(Session *session, const Command *command, const int fds[3]) {
  const char *program = toolchain_which(session->arena, command->argv[0]);
  struct stat file;
  if (command->symbolise || command->variables || !program || stat(program, &file) != 0)
    return NULL;
  ForkServer *server = session_resource(
      session, arena_printf(session->arena, "fork server %s", program), sizeof *server, retire);
  if (server->identity != identity_of(&file)) {
    retire(session, server);
    *server = (ForkServer){.identity = identity_of(&file)};
  }
  bool is_seldom = server->runs++ < PLAIN_RUNS && !board_for(session, command)[0];
  if (server->unfit || is_seldom || session_stopped(session) ||
      (!server->pid && !launch(session, server, program)) ||
      !send_request(session, server, command, fds))
    return NULL;
  session->tool_runs++;
  return server;
}

bool fork_server_finish(Session *session, ForkServer *server, bool kill, int *status) {
  if (!kill)
    return take_answer(session, server, status);
  shutdown(server->socket, SHUT_WR);
  if (is_readable(server, ANSWER_MS))
    take_answer(session, server, status);
  // What the run had started goes with the server's process group.
  retire(session, server);
  return true;
}
