import LatchkeyWire

extension Arguments {
    /// Prints `value` with `--json`, and otherwise the lines.
    func report(_ value: some Encodable, lines: () -> [String]) throws {
        guard has("--json") else { return Terminal.say(lines().map(\.shownSafely).joined(separator: "\n")) }
        Terminal.say(String(decoding: try JSON.encode(value), as: UTF8.self))
    }
}

extension String {
    /// Users' text must not be able to drive the terminal, or to reorder the line that it is on.
    var shownSafely: String {
        unicodeScalars.map {
            $0.properties.generalCategory == .control || $0.properties.isBidiControl
                ? $0.escaped(asASCII: true) : String($0)
        }.joined()
    }
}

func table(_ header: [String], _ rows: [[String?]]) -> [String] {
    guard !rows.isEmpty else { return ["None."] }
    let all = [header] + rows.map { $0.map { $0 ?? "-" } }
    let widths = all.reduce(header.map(\.count)) { zip($0, $1).map { max($0, $1.count) } }
    return all.map {
        zip($0, widths).map { $0 + String(repeating: " ", count: $1 - $0.count) }.joined(separator: "  ").trimmed
    }
}
