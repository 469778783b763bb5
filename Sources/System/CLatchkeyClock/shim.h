#include <stdbool.h>
#include <sys/timex.h>

/// Whether the kernel says that no time service is steering its clock. With no modes set, the call only reads.
static inline bool latchkey_clock_is_unsynchronised(void) {
    struct timex state = {0};
    return ntp_adjtime(&state) == TIME_ERROR;
}
