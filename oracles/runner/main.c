// The runner: it loads compiled code and calls it, on request, until its standard input ends. The
// same program is built for each target, and runs natively or under QEMU. It survives a fault or an
// endless loop in the code that it calls.
#include <dlfcn.h>
#include <fenv.h>
#include <link.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "oracles/runner/protocol.h"
#include "oracles/runner/trampolines.h"

enum { TICK_MICROSECONDS = 500000, SIGNAL_STACK_SIZE = 1 << 18, FILLED_BYTES = 4096 };

typedef void Caller(const void *arguments, void *results, uint64_t function);

Caller trampoline, scalable_trampoline;

#ifdef __x86_64__
__asm__(TRAMPOLINE_X86_64);
#define SCALABLE_TRAMPOLINE 0

static bool is_deliberate_trap(const unsigned char *code) {
  return code[0] == 0x0F && code[1] == 0x0B; // ud2
}

// Wrong code may leave values on the x87 stack.
static void reset_registers(void) { __asm__ volatile("emms"); }
#elif defined(__riscv)
__asm__(TRAMPOLINE_RISCV64);
#define SCALABLE_TRAMPOLINE 0

// unimp, compressed or not.
static bool is_deliberate_trap(const unsigned char *code) {
  return memcmp(code, "\0\0", 2) == 0 || memcmp(code, "\x73\x10\x00\xC0", 4) == 0;
}

static void reset_registers(void) {}
#else
__asm__(TRAMPOLINE_AARCH64 TRAMPOLINE_SVE);
#define SCALABLE_TRAMPOLINE scalable_trampoline

static bool is_deliberate_trap(const unsigned char *code) {
  return code[2] == 0 && code[3] == 0; // udf
}

static void reset_registers(void) {}
#endif

static _Alignas(RUNNER_FRAME_ALIGNMENT) unsigned char frame[RUNNER_FRAME_SIZE];
static sigjmp_buf escape;
static volatile sig_atomic_t calling; // set during a call; 2 once a tick has seen that call

static RunnerEnding ending_of(int signal_number, const siginfo_t *info) {
  switch (signal_number) {
  case SIGVTALRM:
    return RUNNER_LOOPED;
  case SIGSEGV:
  case SIGBUS:
    return RUNNER_BAD_ACCESS;
  case SIGFPE:
    return RUNNER_BAD_ARITHMETIC;
  case SIGILL:
    return is_deliberate_trap(info->si_addr) ? RUNNER_TRAPPED : RUNNER_BAD_INSTRUCTION;
  default:
    return RUNNER_TRAPPED;
  }
}

static void on_signal(int signal_number, siginfo_t *info, void *context) {
  (void)context;
  if (signal_number == SIGVTALRM && calling < 2) {
    calling = calling * 2;
    return;
  }
  if (!calling)
    _Exit(EXIT_FAILURE);
  calling = 0;
  siglongjmp(escape, (int)ending_of(signal_number, info));
}

// The timer counts CPU time, so a busy machine cannot make a call look endless.
static void catch_signals(void) {
  static char stack[SIGNAL_STACK_SIZE];
  static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGVTALRM};
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  struct sigaction action = {.sa_sigaction = on_signal,
                             .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
    sigaction(signals[i], &action, NULL);
  struct timeval tick = {.tv_usec = TICK_MICROSECONDS};
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){tick, tick}, NULL);
}

static bool set_vector_length(uint32_t bytes) {
  static uint32_t current;
  if (bytes && bytes != current) {
    int reply = prctl(PR_SVE_SET_VL, (unsigned long)bytes);
    current = reply < 0 ? 0 : (uint32_t)reply & PR_SVE_VL_LEN_MASK;
  }
  return !bytes || bytes == current;
}

static uint64_t portable_flags(int raised) {
  return (raised & FE_INVALID ? 1U : 0) | (raised & FE_DIVBYZERO ? 2U : 0) |
         (raised & FE_OVERFLOW ? 4U : 0) | (raised & FE_UNDERFLOW ? 8U : 0) |
         (raised & FE_INEXACT ? 16U : 0);
}

static bool is_intact(const unsigned char *padding) {
  return padding[0] == RUNNER_FILLER && memcmp(padding, padding + 1, RUNNER_GUARDED_BYTES - 1) == 0;
}

// Code that overruns its stack frame writes into the padding, and not over the frames that catch
// its fault. Returns whether none did; with `careful`, it stops at the call that does.
static __attribute__((noinline)) bool call_each(const RunnerJob *job, volatile RunnerEnd *end,
                                                bool careful) {
  static const int modes[] = {FE_TONEAREST, FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO};
  Caller *caller = (Caller *)job->caller; // NOLINT(performance-no-int-to-ptr)
  const unsigned char *input = (const unsigned char *)(job + 1);
  unsigned char *output = (unsigned char *)(end + 1);
  unsigned char *padding =
      memset(__builtin_alloca(RUNNER_STACK_PADDING), RUNNER_FILLER, RUNNER_GUARDED_BYTES);
  __asm__ volatile("" : : "r"(padding) : "memory");
  reset_registers();
  fesetenv(FE_DFL_ENV);
  fesetround(modes[job->rounding]);
  memset(frame + job->input_size, RUNNER_FILLER, FILLED_BYTES);
  for (end->returned = 0; end->returned < job->count; end->returned++, input += job->input_size) {
    memcpy(frame, input, job->input_size);
    calling = 1;
    caller(frame, frame + job->result_offset, job->function);
    if (careful && !is_intact(padding))
      break;
    uint64_t flags = portable_flags(fetestexcept(FE_ALL_EXCEPT));
    if (flags)
      feclearexcept(FE_ALL_EXCEPT);
    memcpy(output, frame + job->output_offset, job->output_size);
    memcpy(output + job->output_size, &flags, sizeof flags);
    output += job->output_size + sizeof flags;
  }
  // A call that damages our registers faults only after it has returned.
  calling = 0;
  return is_intact(padding);
}

static __attribute__((noinline)) void run_job(const RunnerJob *job, RunnerEnd *end) {
  int ending = sigsetjmp(escape, 0);
  if (ending == RUNNER_RETURNED && !call_each(job, end, false) && !call_each(job, end, true))
    ending = RUNNER_BAD_ACCESS;
  end->ending = (uint32_t)ending;
}

typedef struct {
  char *data;
  size_t size, capacity;
} Buffer;

static void *extend(Buffer *buffer, size_t size) {
  buffer->size += size;
  if (buffer->size >= buffer->capacity) {
    buffer->capacity = 2 * buffer->size + 1;
    char *data = realloc(buffer->data, buffer->capacity);
    if (!data)
      exit(EXIT_FAILURE);
    buffer->data = data;
  }
  return buffer->data + buffer->size - size;
}

static void append(Buffer *buffer, const void *data, size_t size) {
  memcpy(extend(buffer, size), data, size);
}

// How far a request has been served.
typedef struct {
  size_t asked, answered; // bytes
  uint64_t faulted;       // the function that did so last
} Progress;

static const RunnerJob *job_at(const Buffer *request, const Progress *progress) {
  return (const RunnerJob *)(request->data + progress->asked);
}

static void pass_job(const Buffer *request, Progress *progress) {
  const RunnerJob *job = job_at(request, progress);
  progress->answered += sizeof(RunnerEnd) + job->count * (job->output_size + sizeof(uint64_t));
  progress->asked += sizeof *job + (size_t)job->count * job->input_size;
}

static size_t answer_size(const Buffer *request) {
  Progress progress = {0};
  while (progress.asked < request->size)
    pass_job(request, &progress);
  return progress.answered;
}

static void call(const Buffer *request, char *answers, Progress *progress) {
  for (; progress->asked < request->size; pass_job(request, progress)) {
    const RunnerJob *job = job_at(request, progress);
    RunnerEnd *end = (RunnerEnd *)(answers + progress->answered);
    *end = (RunnerEnd){.ending = RUNNER_NOT_RUN};
    if (job->function != progress->faulted && set_vector_length(job->vector_bytes))
      run_job(job, end);
    if (end->ending > RUNNER_NOT_RUN)
      progress->faulted = job->function;
  }
}

// The code's own SIGABRT is caught, so a child that dies of one was taken down by its emulator.
static void call_apart(const Buffer *request, Buffer *reply) {
  size_t size = sizeof(Progress) + answer_size(request);
  Progress *progress = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (progress == MAP_FAILED)
    exit(EXIT_FAILURE);
  char *answers = (char *)(progress + 1);
  while (progress->asked < request->size) {
    int status = 0;
    pid_t child = fork();
    if (child == 0) {
      catch_signals();
      call(request, answers, progress);
      _Exit(EXIT_SUCCESS);
    }
    if (child < 0 || waitpid(child, &status, 0) != child)
      exit(EXIT_FAILURE);
    if (progress->asked == request->size)
      break;
    if (!WIFSIGNALED(status) || WTERMSIG(status) != SIGABRT)
      exit(EXIT_FAILURE);
    *(RunnerEnd *)(answers + progress->answered) = (RunnerEnd){.ending = RUNNER_ABORTED};
    progress->faulted = job_at(request, progress)->function;
    pass_job(request, progress);
  }
  append(reply, answers, progress->answered);
  munmap(progress, size);
}

// Binding is lazy, so that a missing routine stops only the functions that call it.
static struct link_map *open_library(const char *path, int scope, void **handle) {
  struct link_map *map = NULL;
  *handle = dlopen(path, RTLD_LAZY | scope);
  return *handle && dlinfo(*handle, RTLD_DI_LINKMAP, (void *)&map) == 0 ? map : NULL;
}

static void load(const char *path, Buffer *reply) {
  void *handle = NULL;
  const struct link_map *map = open_library(path, RTLD_LOCAL, &handle);
  RunnerLibrary library = {(uint64_t)handle, map ? map->l_addr : 0};
  append(reply, &library, sizeof library);
  const char *message = map ? NULL : dlerror();
  if (message)
    append(reply, message, strlen(message));
}

static void greet(Buffer *reply) {
  static const char *const names[RUNNER_LIBRARIES] = {"libgcc_s.so.1", "libm.so.6"};
  RunnerHello hello = {.frame = (uint64_t)frame,
                       .trampoline = (uint64_t)trampoline,
                       .scalable_trampoline = (uint64_t)SCALABLE_TRAMPOLINE};
  for (size_t i = 0; i < RUNNER_LIBRARIES; i++) {
    void *handle = NULL;
    const struct link_map *map = open_library(names[i], RTLD_GLOBAL, &handle);
    if (!map) {
      fprintf(stderr, "%s\n", dlerror());
      exit(EXIT_FAILURE);
    }
    snprintf(hello.libraries[i], sizeof hello.libraries[i], "%s", map->l_name);
  }
  append(reply, &hello, sizeof hello);
}

static void answer(RunnerRequest kind, const Buffer *request, Buffer *reply) {
  switch (kind) {
  case RUNNER_HELLO:
    greet(reply);
    break;
  case RUNNER_LOAD:
    load(request->data, reply);
    break;
  case RUNNER_UNLOAD:
    dlclose(*(void **)request->data);
    break;
  case RUNNER_FIND:
    append(reply, &(uint64_t){(uint64_t)dlsym(RTLD_DEFAULT, request->data)}, sizeof(uint64_t));
    break;
  case RUNNER_CALL:
    call(request, extend(reply, answer_size(request)), &(Progress){0});
    break;
  case RUNNER_CALL_APART:
    call_apart(request, reply);
    break;
  }
}

int main(void) {
  static Buffer request;
  static Buffer reply;
  RunnerHeader header = {RUNNER_HELLO, 0};
  setvbuf(stdout, NULL, _IONBF, 0);
  catch_signals();
  do {
    request.size = reply.size = 0;
    if (fread(extend(&request, header.size), 1, header.size, stdin) != header.size)
      return EXIT_FAILURE;
    request.data[request.size] = 0;
    extend(&reply, sizeof header);
    answer((RunnerRequest)header.request, &request, &reply);
    header.size = reply.size - sizeof header;
    memcpy(reply.data, &header, sizeof header);
  } while (fwrite(reply.data, reply.size, 1, stdout) == 1 &&
           fread(&header, sizeof header, 1, stdin) == 1);
  return EXIT_SUCCESS;
}
