/// What `--help` prints.
enum Help {
    private static let width = 100

    /// The help of the command or the family that the words name, and otherwise the list of all commands.
    static func text(about words: [String]) -> String {
        if let command = CommandList.command(for: words) { return text(about: command) }
        let family = CommandList.family(words.first)
        guard let name = words.first, !family.isEmpty else { return overview }
        return lines(
            ["Usage: latchkey \(name) COMMAND", ""], list(family), ["", "Add --help to one for its options."])
    }

    /// The command's form, with its own options, in lines that fit.
    static func usage(of command: Command, after lead: String = "") -> [String] {
        wrap(command.operands + command.options.map { "[\($0.form)]" }, after: "\(lead)latchkey \(command.name) ")
    }

    static func wrap(_ words: [String], after lead: String = "", width: Int = width) -> [String] {
        var (done, line) = ([String](), lead)
        for word in words {
            if line.count + word.count > width, line.count > lead.count {
                done.append(line)
                line = String(repeating: " ", count: lead.count)
            }
            line += word + " "
        }
        return (done + [line]).map { String($0.dropLast()) }
    }

    static func words(of text: String) -> [String] { text.split(separator: " ").map(String.init) }

    private static var overview: String {
        lines(
            ["Latchkey: sign-in for Apple apps, from a server that you run.", "", "Usage:"],
            CommandList.family("serve").flatMap { usage(of: $0, after: "  ") },
            ["  latchkey COMMAND [ARGUMENTS]", "  latchkey COMMAND --help"],
            CommandList.groups.flatMap { ["", "\($0.title) (docs/\($0.guide)):"] + list($0.commands) })
    }

    private static func text(about command: Command) -> String {
        let options = (command.options + command.sharedOptions).map { ($0.form, $0.meaning) }
        let guide = CommandList.groups.first { $0.commands.contains { $0.name == command.name } }?.guide
        return lines(
            usage(of: command, after: "Usage: "), [""],
            wrap(words(of: plain("\(command.summary). \(command.details ?? "")"))),
            options.isEmpty ? [] : ["", "Options:"] + columns(options),
            guide.map { ["", "The manual has more: docs/\($0)"] } ?? [])
    }

    private static func list(_ commands: [Command]) -> [String] {
        columns(commands.map { (([$0.name] + $0.operands).joined(separator: " "), $0.summary) })
    }

    private static func columns(_ rows: [(term: String, meaning: String)]) -> [String] {
        let longest = rows.map(\.term.count).max() ?? 0
        return rows.flatMap { term, meaning in
            wrap(words(of: plain(meaning)), after: "  \(term)  " + String(repeating: " ", count: longest - term.count))
        }
    }

    /// The texts are Markdown, for the reference's sake.
    private static func plain(_ text: String) -> String { text.filter { $0 != "`" } }

    private static func lines(_ parts: [String]...) -> String { parts.joined().joined(separator: "\n") }
}
