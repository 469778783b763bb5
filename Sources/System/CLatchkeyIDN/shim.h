#include <idn2.h>
#include <stdbool.h>
#include <string.h>

/// Writes a domain's ASCII or Unicode form, and returns its length. Zero means that it has none, or that it is too long.
static inline size_t latchkey_idn(const char *domain, bool to_ascii, unsigned char *output, size_t size) {
    char *text = NULL;
    int status = to_ascii ? idn2_to_ascii_8z(domain, &text, IDN2_NFC_INPUT | IDN2_NONTRANSITIONAL)
                          : idn2_to_unicode_8z8z(domain, &text, 0);
    size_t length = status == IDN2_OK && strlen(text) <= size ? strlen(text) : 0;
    if (length > 0) memcpy(output, text, length);
    idn2_free(text);
    return length;
}
