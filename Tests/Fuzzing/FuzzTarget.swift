import LatchkeyWire

/// Parsers of related formats. They share a corpus, and each input goes to all of them.
struct FuzzTarget: Sendable {
    static let all: [Self] = [
        .der, .webAuthn, .imports, .settings, .names, .http, .json, .tokens, .claims, .backup, .credentials, .envelopes,
    ]

    let name: String
    let longestInput: Int
    let parsers: [FuzzedParser]
    /// Makes what the parsers look things up in. It may be called again.
    var prepare: @Sendable () async throws -> Void = {}
}

/// One parser, with what must be true of whatever it accepts.
struct FuzzedParser: Sendable, CustomStringConvertible {
    let name: String
    /// Inputs that it accepts.
    let seeds: @Sendable () throws -> [Data]
    /// Whether the parser accepted the input. A thrown error is a finding.
    let accepts: @Sendable (Data) throws -> Bool

    var description: String { name }

    init(
        _ name: String, seeds: @escaping @Sendable () throws -> [Data],
        accepts: @escaping @Sendable (Data) throws -> Bool
    ) {
        (self.name, self.seeds, self.accepts) = (name, seeds, accepts)
    }

    /// For a parser of a `String`, which is never given bytes that are not UTF-8.
    init(
        _ name: String, texts: @escaping @Sendable @autoclosure () throws -> [String],
        accepts: @escaping @Sendable (String) throws -> Bool
    ) {
        self.init(name) {
            try texts().map(\.bytes)
        } accepts: { input in
            try String(utf8: input).map(accepts) ?? false
        }
    }
}

struct BrokenProperty: Error, CustomStringConvertible {
    let description: String
}

func require(_ holds: Bool, _ property: StaticString, file: StaticString = #fileID, line: Int = #line) throws {
    guard holds else { throw BrokenProperty(description: "It is not true that \(property) (\(file):\(line)).") }
}

extension StringProtocol {
    /// For comparing, since two strings are equal even when they spell a letter differently.
    var bytes: Data { Data(String(self).utf8) }
}
