#include <sqlite3.h>
// __GLIBC__ comes from the C library's headers, and sqlite3.h includes none.
#include <stdlib.h>

// SQLITE_TRANSIENT is a cast in a macro, which Swift cannot import.
static inline sqlite3_destructor_type latchkey_sqlite_transient(void) { return SQLITE_TRANSIENT; }

#ifdef __GLIBC__
#include <malloc.h>
static inline void latchkey_trim_heap(void) { malloc_trim(0); }
static inline int latchkey_fix_heap_thresholds(void) { return mallopt(M_MMAP_THRESHOLD, 128 * 1024); }
#else
static inline void latchkey_trim_heap(void) {}
static inline int latchkey_fix_heap_thresholds(void) { return 0; }
#endif

// Swift cannot call a variadic function.
static inline int latchkey_sqlite_stop_counting_memory(void) { return sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); }
