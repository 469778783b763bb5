import LatchkeyWire

/// The text of a JSON column.
func jsonText(_ value: some Encodable) throws -> String { String(decoding: try JSON.encode(value), as: UTF8.self) }

// The forms below are for columns on the path of every sign-in, and spare `Codable` where they can.

func jsonText(_ value: JSONValue) throws -> String {
    value == .null ? "null" : String(decoding: try JSON.encode(value), as: UTF8.self)
}

func jsonText(_ members: [String: String]) throws -> String {
    var object = FlatJSON()
    for (name, text) in members.sorted(by: { $0.key < $1.key }) { try object.add(name, text: text) }
    return object.text
}

extension Row {
    mutating func nextJSON<Value: Decodable>() throws -> Value {
        try JSON.decodeOwn(Value.self, from: Data(next(String.self).utf8))
    }

    mutating func nextJSON<Value: Decodable>(ifNull empty: Value) throws -> Value {
        let text = try next(String.self)
        return text == "null" ? empty : try JSON.decodeOwn(Value.self, from: Data(text.utf8))
    }
}
