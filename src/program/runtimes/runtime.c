/* The runtime of C and C++. It is compiled apart, so that its headers clash with no solution's names. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

/* The header that is put before the solution is put before this file too. */
#undef fopen

#ifdef __cplusplus
extern "C" {
#endif

void sharkfuzz_note(const char *kind, int line, const char *ours, const char *theirs) {
    FILE *notes = fopen(".sharkfuzz-notes", "ab");
    if (!notes) return;
    fprintf(notes, "%s\t%d\t%s\t%s\n", kind, line, ours, theirs);
    fclose(notes);
}

static int starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* What to open in place of `theirs`. */
const char *sharkfuzz_path(const char *theirs, int writes, int line) {
    static char ours[512];
    if (!theirs) return theirs;
    if (strstr(theirs, "dev/stdin")) return getenv("SHARKFUZZ_STDIN");
    if (starts_with(theirs, "/dev/") || starts_with(theirs, "/proc/")) return theirs;
    const char *name = theirs;
    for (const char *at = theirs; *at; at++)
        if (*at == '/' || *at == '\\') name = at + 1;
    int is_here = name == theirs || (name == theirs + 2 && *theirs == '.') ||
                  (name == theirs + 5 && starts_with(theirs, "/tmp/"));
    snprintf(ours, sizeof ours, "%s%.400s", is_here ? "" : "elsewhere/", name);
    FILE *written = writes ? NULL : fopen(ours, "r");
    if (written) {
        fclose(written);
        return ours;
    }
    if (!writes) strcpy(ours, "elsewhere/.input");
    sharkfuzz_note(writes ? "write" : "read", line, ours, theirs);
    return ours;
}

#ifdef __linux__
/* Forks for each case, before any of the solution has run, and returns in the child. Solutions have
   their own `open`, `read` and `write`, so those calls go by number. */
static void serve(void) {
    long requests = syscall(SYS_openat, AT_FDCWD, ".sharkfuzz-requests", O_RDONLY);
    long replies = syscall(SYS_openat, AT_FDCWD, ".sharkfuzz-replies", O_WRONLY);
    for (int status = 0;;) {
        char line[16];
        int length = snprintf(line, sizeof line, "%d\n",
                              WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status));
        syscall(SYS_write, replies, line, length);
        if (syscall(SYS_read, requests, line, 1) != 1) _Exit(0);
        pid_t child = fork();
        if (child == 0) break;
        if (child < 0 || waitpid(child, &status, 0) < 0) _Exit(1);
    }
    syscall(SYS_close, requests);
    syscall(SYS_close, replies);
}
#endif

#ifdef __GNUC__
__attribute__((constructor(101))) static void start(void) {
#ifdef SHARKFUZZ_SANITIZED
    /* Shows that the sanitizers start, without running the solution. */
    if (getenv("SHARKFUZZ_START_ONLY")) _Exit(0);
    /* Before GCC 12 a failed assertion goes to standard output, which `abort` does not flush. */
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#endif
#ifdef __linux__
    if (getenv("SHARKFUZZ_SERVES")) serve();
#endif
}
#endif

#ifdef __cplusplus
}
#endif
