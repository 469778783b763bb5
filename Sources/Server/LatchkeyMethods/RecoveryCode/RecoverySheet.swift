import LatchkeyCrypto

/// One account's recovery codes. The record's secret is the hashes of those still unused.
///
/// NIST SP 800-63B-4 wants a slow hash for a secret of under 112 bits. These have 125, so a fast one will do.
struct RecoverySheet {
    private struct Details: Codable {
        let salt: Base64Data
    }

    /// Crockford's 32 symbols, which leave out the letters that look like digits.
    private static let alphabet = Array("0123456789abcdefghjkmnpqrstvwxyz")
    private static let (groups, groupLength, count) = (5, 5, 10)

    /// A sheet from the first release has codes of ten symbols, and no salt.
    private static let (oldLength, newLength) = (10, groups * groupLength)
    static let codeLengths = [oldLength, newLength]

    var record: AuthenticatorRecord

    var codeLength: Int { record.details == .null ? Self.oldLength : Self.newLength }

    /// - Returns: The new codes, as they are shown.
    mutating func renew(in context: FlowContext) throws -> [String] {
        let codes = (0..<Self.count).map { _ in
            (0..<Self.groups).map { _ in
                String(context.randomness.bytes(Self.groupLength).map { Self.alphabet[Int($0 & 31)] })
            }
        }
        try record.setDetails(Details(salt: Base64Data(context.randomness.bytes(16))))
        try record.seal(codes.map { try hash($0.joined()) }, with: context.keys)
        return codes.map { $0.joined(separator: "-") }
    }

    /// - Returns: Whether it was one of the unused codes.
    mutating func spend(_ code: String, keys: Keyring) throws -> Bool {
        let (unused, given): ([Base64Data], Base64Data) = (try record.secret(with: keys), try hash(code))
        let remaining = unused.filter { !constantTimeEquals($0.data, given.data) }
        try record.seal(remaining, with: keys)
        return remaining.count < unused.count
    }

    private func hash(_ code: String) throws -> Base64Data {
        guard record.details != .null else { return Base64Data(try HashFunction.sha256.hash(Data(code.utf8))) }
        let details: Details = try record.decodedDetails()
        return Base64Data(try HashFunction.sha256.hmac(Data(code.utf8), key: details.salt.data))
    }
}
