import LatchkeySupport

enum Placeholder: String {
    case app, host, to, code, url, minutes, authenticator, time, until

    var written: String { "{{\(rawValue)}}" }
}

/// Text with `{{placeholders}}`, split once, so that a value is never searched for more of them.
struct Template: Sendable {
    private enum Piece: Equatable {
        case literal(Substring)
        case value(Placeholder)
    }

    private let pieces: [Piece]
    private let part: TemplateName.Part

    /// - Parameter file: What to call the template in a refusal.
    init(_ source: String, as name: TemplateName, file: String) throws(DeliveryFailure) {
        let withoutMark = String(String.UnicodeScalarView(source.unicodeScalars.drop { $0 == "\u{FEFF}" }))
        var rest = withoutMark.lines.joined(separator: "\n").trimmed[...]
        guard !rest.isEmpty else {
            throw .permanent("The template \(file) is empty. Write it, or delete it to use the built-in one.")
        }
        guard name.part != .subject || !rest.contains("\n") else {
            throw .permanent("The template \(file) has several lines. Keep a subject to one.")
        }
        var pieces: [Piece] = []
        while let open = rest.firstRange(of: "{{") {
            guard let close = rest[open.upperBound...].firstRange(of: "}}") else {
                throw .permanent("The template \(file) has a {{ that is never closed. Add }} after the name.")
            }
            let word = rest[open.upperBound..<close.lowerBound].trimmed
            guard let placeholder = Placeholder(rawValue: word), name.kind.placeholders.contains(placeholder) else {
                throw .permanent(
                    "The template \(file) has the unknown placeholder {{\(word.onOneLine.prefix(40))}}. Use one of "
                        + name.kind.placeholders.map(\.written).joined(separator: ", ") + ".")
            }
            pieces += [.literal(rest[..<open.lowerBound]), .value(placeholder)]
            rest = rest[close.upperBound...]
        }
        if name.part != .subject, let essential = name.kind.essential, !pieces.contains(.value(essential)) {
            throw .permanent("The template \(file) lacks \(essential.written). Add it, or no one can sign in.")
        }
        self.pieces = pieces + [.literal(rest)]
        part = name.part
    }

    func filled(with values: [Placeholder: String]) -> String {
        pieces.reduce(into: "") { text, piece in
            switch piece {
            case .literal(let literal): text += literal
            case .value(let placeholder):
                let value = values[placeholder, default: ""].onOneLine
                text += part == .html ? Self.escapedForHTML(value) : value
            }
        }
    }

    private static func escapedForHTML(_ text: String) -> String {
        let entities: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&#39;"]
        return text.unicodeScalars.map { entities[$0] ?? String($0) }.joined()
    }
}
