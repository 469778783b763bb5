/// A command line, checked against what its command takes.
struct Arguments {
    /// The operands. There are as many as the command allows.
    private(set) var words: [String] = []
    private var switches: Set<String> = []
    private var options: [String: [String]] = [:]
    private let command: Command

    init(_ command: Command, _ given: ArraySlice<String>) throws {
        self.command = command
        let known = command.options + command.sharedOptions
        var rest = given
        while let argument = rest.popFirst() {
            let name = String(argument.prefix { $0 != "=" })
            if argument == "--" {
                words += rest
                break
            } else if !argument.hasPrefix("--") {
                words.append(argument)
            } else if known.contains(where: { $0.name == argument && $0.value == nil }) {
                switches.insert(argument)
            } else if known.contains(where: { $0.name == name && $0.value != nil }) {
                let value = name.count < argument.count ? String(argument.dropFirst(name.count + 1)) : rest.popFirst()
                guard let value, !value.isEmpty, !value.hasPrefix("--") else {
                    throw UsageError("\(name) needs a value.")
                }
                options[name, default: []].append(value)
            } else {
                throw UsageError("\(command.name) does not take \(argument).")
            }
        }
        guard command.operandCounts.contains(words.count) else {
            throw UsageError(
                command.operands.isEmpty
                    ? "\(command.name) does not take \(firstWord)."
                    : "\(command.name) takes \(command.operands.joined(separator: " ")).")
        }
    }

    /// Which of a family of commands this is, such as `block` in `user block`.
    var verb: String { command.words.last ?? "" }

    var firstWord: String { words.first ?? "" }

    var lastWord: String { words.last ?? "" }

    subscript(option: String) -> String? { options[option]?.last }

    func all(_ option: String) -> [String] { options[option] ?? [] }

    func has(_ name: String) -> Bool { switches.contains(name) }
}
