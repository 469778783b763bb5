// SwiftPM remembers that Package.swift did not find the library, so installing it is not enough.
#if !__has_include(<openssl/core_names.h>)
#error "Install OpenSSL 3 (libssl-dev, or Homebrew's openssl@3), then run `swift package purge-cache` and `swift package clean`."
#endif

#include <openssl/bn.h>
#include <openssl/core_names.h>
#include <openssl/crypto.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/param_build.h>
#include <openssl/rand.h>
#include <openssl/x509.h>
#include <openssl/x509v3.h>

// Swift cannot import a macro that is built from other macros.
static const int latchkey_select_key_pair = EVP_PKEY_KEYPAIR;

// The parameters point into this frame, which Swift cannot promise.
static inline int latchkey_hmac_sha256_init(EVP_MAC_CTX *context, const unsigned char *key, size_t length) {
    char digest[] = "SHA256";
    OSSL_PARAM parameters[] = {
        OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, digest, 0), OSSL_PARAM_construct_end()};
    return EVP_MAC_init(context, key, length, parameters);
}
