import Foundation

/// `PageEmbedder OUTPUT FILE…` writes text files as Swift string literals, which compile far faster than byte arrays.
@main
enum PageEmbedder {
    static func main() throws {
        let paths = CommandLine.arguments.dropFirst().map { URL(fileURLWithPath: $0) }
        guard let output = paths.first else { throw CocoaError(.fileNoSuchFile) }
        let entries = try paths.dropFirst().map {
            "        files[\(literal($0.lastPathComponent))] = \(literal(try String(contentsOf: $0, encoding: .utf8)))\n"
        }
        let source = """
            enum \(output.deletingPathExtension().lastPathComponent) {
                /// Each file's text, by its name.
                static let files: [String: String] = {
                    var files: [String: String] = [:]
                    files.reserveCapacity(\(entries.count))
            \(entries.joined())        return files
                }()
            }

            """
        try source.write(to: output, atomically: true, encoding: .utf8)
    }

    private static func literal(_ text: String) -> String {
        "\"" + text.unicodeScalars.map { $0.escaped(asASCII: true) }.joined() + "\""
    }
}
