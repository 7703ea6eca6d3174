/* The probes of C and C++. docs/watching.md gives the formats of the plan and of the log.
   probe.h is included by the command that compiles this. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The header that redirects a solution's files is put before this file too. */
#undef fopen

enum { MOST_TOKENS = 1 << 16, MOST_NAMES = 1024, MOST_OBJECTS = 1024, DEEPEST = 5, DEEPEST_PATH = 8 };

int sharkfuzz_on;

static FILE *out;
static long alarm_at, fuel, wide, narrow, fired;
static int site_count;
/* How many more times each site reports, and whether it has fired since the last report. */
static long *left;
static char *ran;
/* The latest site of each function that is running, and of the innermost. */
static int path[DEEPEST_PATH + 1], calls, innermost;

/* The variable that is being shown. Its tokens are written only if they have changed. */
static const char *name;
static struct { const char *word; long long number; } tokens[MOST_TOKENS];
static int token_count, depth, crowds[2 * DEEPEST + 2];
static unsigned long long hash;
static struct { const char *name; unsigned long long hash; } last[MOST_NAMES];

static struct { uintptr_t start, size; } objects[MOST_OBJECTS];
static unsigned object_count;

static void begin_report(const char *mark) {
    fputs(mark, out);
    for (int call = 1; call < calls && call <= DEEPEST_PATH; call++) fprintf(out, "%d ", path[call]);
    fprintf(out, "%d\t", calls > 0 && calls <= DEEPEST_PATH ? path[calls] : innermost);
    for (int site = 0; site < site_count; site++)
        if (ran[site]) fprintf(out, "%d ", site);
    memset(ran, 0, site_count);
}

static void report_crash(int number) {
    fputc('\n', out);
    begin_report("x");
    fputc('\n', out);
    fflush(out);
    signal(number, SIG_DFL);
    raise(number);
}

void sharkfuzz_start(int count) {
    long limit;
    FILE *plan = fopen(getenv("SHARKFUZZ_PROBES"), "r");
    out = fopen(getenv("SHARKFUZZ_PROBES"), "ab");
    left = (long *)calloc(count, sizeof *left);
    ran = (char *)calloc(count, 1);
    site_count = count;
    if (!plan || !out || !left || !ran) abort();
    if (fscanf(plan, "%d %ld %ld %ld %ld", &sharkfuzz_on, &limit, &fuel, &wide, &narrow) != 5) abort();
    for (int site; fscanf(plan, "%d", &site) == 1;) left[site] = limit;
    fclose(plan);
    alarm_at = fuel / 2;
    signal(SIGSEGV, report_crash);
    signal(SIGABRT, report_crash);
    signal(SIGFPE, report_crash);
}

int sharkfuzz_enter(void) { return ++calls; }

void sharkfuzz_leave(const int *call) { calls = *call - 1; }

static void end_variable(void) {
    if (!name) return;
    int slot = 0;
    while (slot < MOST_NAMES - 1 && last[slot].name && strcmp(last[slot].name, name)) slot++;
    fprintf(out, "\t%s", name);
    for (int at = 0; at < token_count && last[slot].hash != hash; at++) {
        if (tokens[at].word) fprintf(out, " %s", tokens[at].word);
        else fprintf(out, " %lld", tokens[at].number);
    }
    last[slot].name = name;
    last[slot].hash = hash;
    name = NULL;
}

void sharkfuzz_done(void) {
    end_variable();
    fputc('\n', out);
    fflush(out);
}

int sharkfuzz_at(int site) {
    /* Until `main` begins, some globals are not yet built. */
    if (!out) return 0;
    innermost = site;
    if (calls <= DEEPEST_PATH) path[calls] = site;
    int is_alarm = ++fired >= alarm_at, reports = is_alarm || left[site];
    if (reports) begin_report(!is_alarm ? "" : fired >= fuel ? "!" : "~");
    ran[site] = 1;
    if (!reports) return 0;
    if (is_alarm) alarm_at = fuel;
    else left[site]--;
    if (is_alarm || !wide) sharkfuzz_done();
    else sharkfuzz_globals();
    if (fired >= fuel) _Exit(0);
    return !is_alarm && wide;
}

int sharkfuzz_pass(int site) {
    if (sharkfuzz_at(site)) sharkfuzz_done();
    return 1;
}

void sharkfuzz_variable(const char *next) {
    end_variable();
    name = next;
    token_count = 0;
    hash = 1;
}

static void add(const char *word, long long number) {
    if (token_count == MOST_TOKENS) return;
    tokens[token_count].word = word;
    tokens[token_count++].number = number;
    hash = (hash ^ (hash >> 29) ^ (unsigned long long)number) * 0x9E3779B97F4A7C15ull + (word != NULL);
}

void sharkfuzz_word(const char *word) { add(word, *word); }

void sharkfuzz_number(long long number) { add(NULL, number); }

sharkfuzz_size sharkfuzz_open(const char *bracket, sharkfuzz_size length) {
    sharkfuzz_word(bracket);
    /* `crowds` counts the long lists around a value. */
    sharkfuzz_size most = depth >= DEEPEST ? 0 : crowds[depth] == 0 ? wide : crowds[depth] == 1 ? narrow : 5;
    crowds[depth + 1] = crowds[depth] + (length > 3);
    depth++;
    return length < most ? length : most;
}

void sharkfuzz_close(const char *bracket) {
    sharkfuzz_word(bracket);
    depth--;
}

/* The latest object that holds the pointer decides. */
sharkfuzz_size sharkfuzz_extent(const volatile void *pointer) {
    for (unsigned age = 1; age <= object_count && age <= MOST_OBJECTS; age++) {
        unsigned slot = (object_count - age) % MOST_OBJECTS;
        uintptr_t offset = (uintptr_t)pointer - objects[slot].start;
        if (offset < objects[slot].size) return objects[slot].size - offset;
    }
    return 0;
}

static void *remember(void *object, sharkfuzz_size size) {
    objects[object_count % MOST_OBJECTS].start = (uintptr_t)object;
    objects[object_count++ % MOST_OBJECTS].size = object ? size : 0;
    return object;
}

void sharkfuzz_know(const volatile void *object, sharkfuzz_size size) {
    if (sharkfuzz_extent(object) != size) remember((void *)object, size);
}

void *sharkfuzz_malloc(sharkfuzz_size size) { return remember(malloc(size), size); }

void *sharkfuzz_calloc(sharkfuzz_size count, sharkfuzz_size size) {
    return remember(calloc(count, size), count * size);
}

/* Memory is kept, since a variable may still point to it. */
void sharkfuzz_free(void *object) { (void)object; }

#ifdef __cplusplus
void *operator new[](sharkfuzz_size size) { return sharkfuzz_malloc(size); }
void operator delete[](void *) noexcept {}
void operator delete[](void *, sharkfuzz_size) noexcept {}
#endif
