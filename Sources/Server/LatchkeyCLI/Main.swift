import LatchkeyCore
import LatchkeyFiles

@main
enum Main {
    static let version = Release.version

    static func main() async {
        let given = Array(CommandLine.arguments.dropFirst())
        do {
            Terminal.exit(try await run(given))
        } catch let error as UsageError {
            let topic = CommandList.command(for: given)?.name ?? CommandList.family(given.first).first?.words.first
            let advice = topic.map { "`latchkey \($0) --help` to see how to use it" }
            Terminal.complain("latchkey: \(error.problem)\nRun \(advice ?? "`latchkey --help` to see the commands").")
            Terminal.exit(2)
        } catch {
            let message = (error as? Refusal)?.description ?? "\(error)"
            Terminal.complain(
                "latchkey: " + message.split(separator: "\n").map { String($0).shownSafely }.joined(separator: "\n"))
            if error is FileFault, message.contains("Permission denied"), let advice = SystemService.adviceOnPermissions
            {
                Terminal.complain(advice)
            }
            Terminal.exit(1)
        }
    }

    private static func run(_ given: [String]) async throws -> Int32 {
        let helpFlags = ["--help", "-h"]
        if given.prefix(while: { $0 != "--" }).contains(where: helpFlags.contains) {
            Terminal.say(Help.text(about: given.filter { !helpFlags.contains($0) }))
            return 0
        }
        let words = inUsualForm(given)
        let command = try command(for: words)
        let arguments = try Arguments(command, words.dropFirst(command.words.count))
        if command.name != "templates" { Terminal.keepFilesPrivate() }
        if ["backup", "export"].contains(command.name) { await Terminal.onInterruption(DraftFile.removeAll) }
        return try await command.run(arguments)
    }

    /// The first release took these other forms, and scripts may rely on them.
    private static func inUsualForm(_ given: [String]) -> [String] {
        switch given.first {
        case "--version", "version": ["version"]
        case "help": given.filter { !$0.hasPrefix("--") || $0 == "--markdown" }
        case "apple" where given.contains("transfer"):
            ["apple", "transfer"] + given.dropFirst().filter { $0 != "transfer" }
        default: given
        }
    }

    private static func command(for words: [String]) throws -> Command {
        if let command = CommandList.command(for: words) { return command }
        guard let first = words.first else { throw UsageError("Give a command, such as `latchkey serve --dev`.") }
        let verbs = CommandList.family(first).compactMap(\.words.last)
        throw UsageError(
            verbs.isEmpty ? "\(first) is not a command." : "\(first) takes one of \(verbs.joined(separator: ", ")).")
    }
}
