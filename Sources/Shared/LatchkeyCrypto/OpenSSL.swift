import CLatchkeyOpenSSL
import LatchkeySupport

package enum CryptoError: Error, Equatable {
    /// The bytes are not a usable key of the stated kind.
    case invalidKey
    /// The bytes are not a signature at all.
    case invalidSignature
    /// The ciphertext was altered, or sealed under another key or context.
    case cannotOpen
    /// OpenSSL failed at something that depends on no input, such as allocating.
    case libraryFailure
}

/// Throws unless OpenSSL reported success, and leaves this thread's error queue empty.
func require(_ status: Int32, else error: CryptoError = .libraryFailure) throws(CryptoError) {
    guard status == 1 else {
        ERR_clear_error()
        throw error
    }
}

func require<Value>(_ value: Value?, else error: CryptoError = .libraryFailure) throws(CryptoError) -> Value {
    guard let value else {
        ERR_clear_error()
        throw error
    }
    return value
}

/// Owns an `EVP_PKEY`, which OpenSSL lets threads share as long as none changes it.
final class KeyHandle: @unchecked Sendable {
    let pointer: OpaquePointer

    init(owning pointer: OpaquePointer) { self.pointer = pointer }

    deinit { EVP_PKEY_free(pointer) }

    enum Parameter {
        case text(String)
        case octets(Data)
        case unsigned(Data)
    }

    /// Builds a key of an OpenSSL type, such as `EC`, from named parameters.
    convenience init(type: String, _ parameters: KeyValuePairs<String, Parameter>) throws(CryptoError) {
        let builder = try require(OSSL_PARAM_BLD_new())
        // The builder keeps pointers to names and values until it has made its array.
        var buffers: [UnsafeMutableBufferPointer<CChar>] = []
        var numbers: [OpaquePointer] = []
        defer {
            OSSL_PARAM_BLD_free(builder)
            for buffer in buffers { buffer.deallocate() }
            for number in numbers { BN_clear_free(number) }
        }
        func keep(_ bytes: some Collection<UInt8>) -> UnsafeMutablePointer<CChar>? {
            let buffer = UnsafeMutableBufferPointer<CChar>.allocate(capacity: bytes.count + 1)
            _ = buffer.initialize(from: bytes.map(CChar.init(truncatingIfNeeded:)) + [0])
            buffers.append(buffer)
            return buffer.baseAddress
        }
        for (name, parameter) in parameters {
            switch parameter {
            case .text(let text):
                try require(OSSL_PARAM_BLD_push_utf8_string(builder, keep(name.utf8), keep(text.utf8), 0))
            case .octets(let data):
                try require(OSSL_PARAM_BLD_push_octet_string(builder, keep(name.utf8), keep(data), data.count))
            case .unsigned(let data):
                let number = try require(BN_bin2bn([UInt8](data), Int32(clamping: data.count), nil))
                numbers.append(number)
                try require(OSSL_PARAM_BLD_push_BN(builder, keep(name.utf8), number))
            }
        }
        let array = try require(OSSL_PARAM_BLD_to_param(builder))
        defer { OSSL_PARAM_free(array) }
        let context = try require(EVP_PKEY_CTX_new_from_name(nil, type, nil))
        defer { EVP_PKEY_CTX_free(context) }
        var key: OpaquePointer?

        try require(EVP_PKEY_fromdata_init(context))
        try require(EVP_PKEY_fromdata(context, &key, latchkey_select_key_pair, array), else: .invalidKey)
        self.init(owning: try require(key))
    }
}
