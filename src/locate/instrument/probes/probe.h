/* The probes of C and C++. This includes no header, so that it clashes with no solution's names. */
typedef __SIZE_TYPE__ sharkfuzz_size;

#ifdef __cplusplus
extern "C" {
#endif

/* The number of the switch that is on. */
extern int sharkfuzz_on;

void sharkfuzz_start(int count);
/* Whether the site is to show its variables now. If so, `sharkfuzz_done` follows them. */
int sharkfuzz_at(int site);
void sharkfuzz_done(void);
/* The same for a site that shows no locals. It is always true, so it can stand in a condition. */
int sharkfuzz_pass(int site);
/* The macro below is expanded after a solution's `#define int long long`. */
typedef const int sharkfuzz_depth;
int sharkfuzz_enter(void);
void sharkfuzz_leave(sharkfuzz_depth *call);
/* First in a function, so that the path of calls is known however the function ends. */
#define SHARKFUZZ_CALL __attribute__((cleanup(sharkfuzz_leave))) sharkfuzz_depth sharkfuzz_call = sharkfuzz_enter();
/* The copy of the solution ends with this function. */
void sharkfuzz_globals(void);
void sharkfuzz_variable(const char *name);
void sharkfuzz_word(const char *word);
void sharkfuzz_number(long long number);
/* Begins a list of `length` items, and gives how many of them to show. */
sharkfuzz_size sharkfuzz_open(const char *bracket, sharkfuzz_size length);
void sharkfuzz_close(const char *bracket);

/* A pointer is followed only as far as it lies in an object that is known. */
void sharkfuzz_know(const volatile void *object, sharkfuzz_size size);
sharkfuzz_size sharkfuzz_extent(const volatile void *pointer);
void *sharkfuzz_malloc(sharkfuzz_size size);
void *sharkfuzz_calloc(sharkfuzz_size count, sharkfuzz_size size);
void sharkfuzz_free(void *object);

#ifdef __cplusplus
}

namespace sharkfuzz {

/* Of the overloads that accept a value, the one of the highest rank is taken. */
template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};
template <class T> void show(const T &value);
/* Lets `get<0>(tuple)` be parsed before its header is read. */
template <sharkfuzz_size> void get();

template <class T> auto pick(const T &record, rank<7>) -> decltype(record.sharkfuzz_fields()) {
    if (sharkfuzz_open("{", 1)) record.sharkfuzz_fields();
    sharkfuzz_close("}");
}

template <class T> auto pick(const T &text, rank<6>) -> decltype(void(text.c_str())) {
    for (sharkfuzz_size at = 0, count = sharkfuzz_open("[", text.size()); at < count; at++)
        sharkfuzz_number(text[at] - '0');
    sharkfuzz_close("]");
}

template <class T, class = typename T::mapped_type> void pick(const T &map, rank<5>) {
    auto entry = map.begin();
    for (sharkfuzz_size count = sharkfuzz_open("<", map.size()); count > 0; count--, ++entry) {
        sharkfuzz::show(entry->first);
        sharkfuzz::show(entry->second);
    }
    sharkfuzz_close(">");
}

template <class T> auto pick(const T &list, rank<4>) -> decltype(void(list.size()), void(list.begin())) {
    auto item = list.begin();
    for (sharkfuzz_size count = sharkfuzz_open("[", list.size()); count > 0; count--, ++item)
        sharkfuzz::show(*item);
    sharkfuzz_close("]");
}

template <class T, sharkfuzz_size N> void pick(const T (&array)[N], rank<4>) {
    for (sharkfuzz_size at = 0, count = sharkfuzz_open("[", N); at < count; at++) sharkfuzz::show(array[at]);
    sharkfuzz_close("]");
}

/* A queue or a stack shows its container only to a class that derives from it. */
template <class T, class Container = typename T::container_type> auto pick(const T &queue, rank<3>)
    -> decltype(void(queue.size())) {
    struct Opened : T {
        static const Container &of(const T &closed) { return closed.*&Opened::c; }
    };
    sharkfuzz::show(Opened::of(queue));
}

template <class T> void items(const T &, rank<0>) {}
template <class T, int N> void items(const T &tuple, rank<N>) {
    sharkfuzz::items(tuple, rank<N - 1>());
    sharkfuzz::show(get<N - 1>(tuple));
}

template <template <class...> class Tuple, class... Item>
auto pick(const Tuple<Item...> &tuple, rank<2>) -> decltype(void(get<0>(tuple))) {
    if (sharkfuzz_open("[", 1)) sharkfuzz::items(tuple, rank<sizeof...(Item)>());
    sharkfuzz_close("]");
}

template <class T> auto pick(const T &number, rank<1>) -> decltype(sharkfuzz_number(number), void(number % 2)) {
    sharkfuzz_number(number);
}

template <class T> void pick(const T &, rank<0>) { sharkfuzz_word("_"); }

template <class T> void show(const T &value) { pick(value, rank<7>()); }

}  // namespace sharkfuzz
#endif
