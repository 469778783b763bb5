#include <crypt.h>
#include <stdbool.h>
#include <string.h>

/// Writes the last `count` characters of a hash. Swift cannot import `crypt_data`, whose arrays are too long.
static inline bool latchkey_crypt(const char *password, const char *setting, unsigned char *digest, size_t count) {
    struct crypt_data scratch = {0};
    const char *text = crypt_rn(password, setting, &scratch, sizeof scratch);
    if (!text || strlen(text) < count) return false;
    memcpy(digest, text + strlen(text) - count, count);
    return true;
}
