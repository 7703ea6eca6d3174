/* Put before a C or C++ solution that opens files, to send each path through the runtime. */
#ifdef __cplusplus
/* Included later, it would remove the macros. */
#include <cstdio>
extern "C"
#endif
const char *sharkfuzz_path(const char *theirs, int writes, int line);
#include <stdio.h>

#ifdef SHARKFUZZ_STREAMS
#include <fstream>
#include <string>

namespace std {
template <class Stream, bool writes> struct sharkfuzz_stream : Stream {
    sharkfuzz_stream() {}
    explicit sharkfuzz_stream(const string &path, ios::openmode mode = usual(), int line = __builtin_LINE()) {
        open(path, mode, line);
    }
    void open(const string &path, ios::openmode mode = usual(), int line = __builtin_LINE()) {
        bool only_writes = !(mode & ios::in) && (mode & (ios::out | ios::app));
        Stream::open(sharkfuzz_path(path.c_str(), writes || only_writes, line), mode);
    }
    static ios::openmode usual() {
        return writes ? ios::out : is_same<Stream, fstream>::value ? ios::in | ios::out : ios::in;
    }
};
typedef sharkfuzz_stream<ifstream, false> sharkfuzz_ifstream;
typedef sharkfuzz_stream<ofstream, true> sharkfuzz_ofstream;
typedef sharkfuzz_stream<fstream, false> sharkfuzz_fstream;
}

#define ifstream sharkfuzz_ifstream
#define ofstream sharkfuzz_ofstream
#define fstream sharkfuzz_fstream
#endif

#define fopen(path, mode) fopen(sharkfuzz_path(path, *(mode) != 'r', __LINE__), mode)
#define freopen(path, mode, stream) freopen(sharkfuzz_path(path, *(mode) != 'r', __LINE__), mode, stream)
