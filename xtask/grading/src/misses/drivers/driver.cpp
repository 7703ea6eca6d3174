// Plays each case of the file `cases`, and ends its output with a zero byte. It is linked around a
// C or C++ solution's `main`, whose variables it puts back as they were before each case.
#include <stdio_ext.h>
#include <sys/mman.h>
#include <unistd.h>

#include <csetjmp>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <iostream>
#include <string>

extern "C" {
extern char __data_start[], _end[];
extern void (*__init_array_start[])(), (*__init_array_end[])();
int __real_main(int, char **);
}

// Each thread's own storage lies outside the variables that are put back.
static thread_local char *untouched;
static thread_local std::jmp_buf after_case;
static thread_local int exit_status;

__attribute__((constructor(101))) static void copy_variables() {
    if (untouched) return;
    untouched = new char[_end - __data_start];
    std::memcpy(untouched, __data_start, _end - __data_start);
}

extern "C" [[noreturn]] void __wrap_exit(int status) {
    exit_status = status;
    std::longjmp(after_case, 1);
}

static int play(char **words) {
    std::memcpy(__data_start, untouched, _end - __data_start);
    for (auto constructor = __init_array_start; constructor < __init_array_end; constructor++) (*constructor)();
    return setjmp(after_case) ? exit_status : __real_main(1, words);
}

extern "C" int __wrap_main(int, char **words) {
    std::ifstream cases("cases");
    dup2(memfd_create("input", 0), 0);
    for (std::string input; std::getline(cases, input, '\0');) {
        __fpurge(stdin);
        std::rewind(stdin);
        std::cin.clear();
        std::cin.seekg(0);
        if (ftruncate(0, 0) || pwrite(0, input.data(), input.size(), 0) < 0 || lseek(0, 0, SEEK_SET)) break;
        if (play(words)) break;
        std::cout.flush();
        std::putchar('\0');
        std::fflush(stdout);
    }
    // The solution's destructors were registered once for each case.
    _exit(0);
}
