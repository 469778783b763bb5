#include <sqlite3.h>

// SQLITE_TRANSIENT is a cast in a macro, which Swift cannot import.
static inline sqlite3_destructor_type latchkey_sqlite_transient(void) { return SQLITE_TRANSIENT; }

#ifdef __GLIBC__
#include <malloc.h>
static inline void latchkey_trim_heap(void) { malloc_trim(0); }
#else
static inline void latchkey_trim_heap(void) {}
#endif

// Swift cannot call a variadic function.
static inline int latchkey_sqlite_stop_counting_memory(void) { return sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); }
