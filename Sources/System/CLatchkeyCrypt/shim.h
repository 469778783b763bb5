#include <crypt.h>
#include <stdbool.h>
#include <string.h>

/// Writes the 60 characters of a bcrypt hash. Swift cannot import `crypt_data`, whose arrays are too long.
static inline bool latchkey_bcrypt(const char *password, const char *setting, unsigned char *hash) {
    struct crypt_data scratch = {0};
    const char *text = crypt_rn(password, setting, &scratch, sizeof scratch);
    if (!text || strlen(text) != 60) return false;
    memcpy(hash, text, 60);
    return true;
}
