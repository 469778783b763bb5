/// Bytes in JSON: written as unpadded base64url, read in either alphabet with or without padding.
package struct Base64Data: Hashable, Sendable, Codable {
    package var data: Data

    package init(_ data: Data) { self.data = data }

    package init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        guard let data = Data(anyBase64: try container.decode(String.self)) else {
            throw DecodingError.dataCorruptedError(in: container, debugDescription: "must be base64url")
        }
        self.data = data
    }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(data.base64URL)
    }
}
