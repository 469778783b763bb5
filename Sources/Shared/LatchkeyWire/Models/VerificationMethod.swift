/// A way to pass a challenge. It is not an enum, so that an old client can list a newer server's methods.
///
/// The names, such as `.passkey`, are in LatchkeyMethodNames.
package struct VerificationMethod: RawRepresentable, Hashable, Sendable, Codable {
    package let rawValue: String

    package init(rawValue: String) { self.rawValue = rawValue }

    /// How an on-device method is spelt in a path, such as `qr-code`.
    package var pathSegment: String { String(rawValue.lowercased().map { $0 == "_" ? "-" : $0 }) }
}
