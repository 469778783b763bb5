import LatchkeySupport

/// Reads what a page sent, within limits.
enum PageJSON {
    struct Descriptor: Decodable {
        let type, id: String
    }

    static let credentialType = "public-key"
    static let maximumBytes = 256 << 10
    private static let maximumValues = 4096

    static func decode<Value: Decodable>(_ type: Value.Type, from json: String) throws(BrowserPasskeyError) -> Value {
        guard json.utf8.count <= maximumBytes else {
            throw BrowserPasskeyError(.type, "The options are larger than \(maximumBytes >> 10) KiB.")
        }
        do {
            return try JSON.decode(type, from: Data(json.utf8), maximumValues: maximumValues)
        } catch {
            throw BrowserPasskeyError(.type, "The options were refused: \(error).")
        }
    }

    static func bytes(_ text: String, named name: String) throws(BrowserPasskeyError) -> Data {
        guard let data = Data(anyBase64: text) else {
            throw BrowserPasskeyError(.encoding, "`\(name)` is not base64url.")
        }
        return data
    }

    static func ids(in list: [Descriptor], named name: String) throws(BrowserPasskeyError) -> [Data] {
        var ids: [Data] = []
        for (index, descriptor) in list.enumerated() where descriptor.type == credentialType {
            ids.append(try bytes(descriptor.id, named: "\(name).\(index).id"))
        }
        return ids
    }

    /// A page's timeout is a hint. It gets from 30 seconds to 10 minutes, and 5 minutes if it names none.
    static func timeout(milliseconds: Double?) -> Duration {
        .milliseconds(Int(min(max(milliseconds ?? 300_000, 30_000), 600_000)))
    }
}
