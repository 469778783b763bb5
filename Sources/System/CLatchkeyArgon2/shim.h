#include <argon2.h>
#include <sys/mman.h>

// malloc would keep a block of this size for each thread that had ever hashed. A mapping goes back to the system.
static inline int latchkey_argon2_allocate(uint8_t **memory, size_t size) {
    void *block = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    *memory = block == MAP_FAILED ? NULL : (uint8_t *)block;
    return *memory == NULL ? ARGON2_MEMORY_ALLOCATION_ERROR : ARGON2_OK;
}

static inline void latchkey_argon2_free(uint8_t *memory, size_t size) { munmap(memory, size); }

// Hashes on the calling thread, however many lanes there are.
static inline int latchkey_argon2(
    argon2_type type, uint32_t version, uint32_t kibibytes, uint32_t passes, uint32_t lanes, const uint8_t *password,
    uint32_t password_size, const uint8_t *salt, uint32_t salt_size, uint8_t *digest, uint32_t digest_size) {
    argon2_context context = {
        .out = digest, .outlen = digest_size, .pwd = (uint8_t *)password, .pwdlen = password_size,
        .salt = (uint8_t *)salt, .saltlen = salt_size, .t_cost = passes, .m_cost = kibibytes, .lanes = lanes,
        .threads = 1, .version = version, .allocate_cbk = latchkey_argon2_allocate, .free_cbk = latchkey_argon2_free,
    };
    return argon2_ctx(&context, type);
}
