/// One command. The parser, `--help` and the command reference all read this, so they cannot disagree.
struct Command: Sendable {
    typealias Body = @Sendable (Arguments) async throws -> Int32

    /// One word, or a family and a verb, as in `user block`.
    let name: String
    /// As a usage line writes them: `[NAME]` may be left out, and `NAME...` may be repeated.
    let operands: [String]
    let summary: String
    let details: String?
    let options: [Option]
    /// The options that it has in common with others, which its usage line leaves out.
    let sharedOptions: [Option]
    /// Returns the exit code.
    let run: Body

    init(
        _ name: String, _ operands: [String] = [], summary: String, details: String? = nil, options: [Option] = [],
        sharedOptions: [Option] = Option.server, run: @escaping Body
    ) {
        (self.name, self.operands, self.summary, self.details) = (name, operands, summary, details)
        (self.options, self.sharedOptions, self.run) = (options, sharedOptions, run)
    }

    /// A command that exits with 0 unless it throws.
    init(
        _ name: String, _ operands: [String] = [], summary: String, details: String? = nil, options: [Option] = [],
        sharedOptions: [Option] = Option.server, perform: @escaping @Sendable (Arguments) async throws -> Void
    ) {
        self.init(
            name, operands, summary: summary, details: details, options: options, sharedOptions: sharedOptions,
            run: {
                try await perform($0)
                return 0
            })
    }

    var words: [String] { name.split(separator: " ").map(String.init) }

    var operandCounts: ClosedRange<Int> {
        operands.count { !$0.hasPrefix("[") }...(operands.contains { $0.hasSuffix("...") } ? .max : operands.count)
    }
}

struct Option: Equatable, Sendable {
    let name: String
    /// What stands for its value in a usage line. A switch has none.
    let value: String?
    let meaning: String

    init(_ name: String, _ value: String? = nil, _ meaning: String) {
        (self.name, self.value, self.meaning) = (name, value, meaning)
    }

    var form: String { value.map { "\(name) \($0)" } ?? name }

    static let json = Option("--json", nil, "Print the result as JSON, for a script.")

    /// What says which server is meant.
    static let server = [
        Option("--dev", nil, "Development mode: this machine only, at `http://localhost:PORT`, with sign-up on."),
        Option("--data", "DIR", "The data folder: `./latchkey-data`, or `/var/lib/latchkey` with the Debian package."),
        Option("--port", "N", "The server's port. The default is 8080, and 0 picks a free one."),
    ]
}

/// Commands that are listed together.
struct CommandGroup: Sendable {
    let title: String
    /// The page that teaches them, under docs/.
    let guide: String
    let commands: [Command]
}

struct UsageError: Error {
    let problem: String

    init(_ problem: String) { self.problem = problem }
}
