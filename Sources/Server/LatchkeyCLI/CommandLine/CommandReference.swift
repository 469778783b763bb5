/// The text of docs/reference/commands.md.
enum CommandReference {
    static var markdown: String {
        ([introduction] + CommandList.groups.flatMap(paragraphs)).joined(separator: "\n\n")
    }

    private static var introduction: String {
        let others = CommandList.all.filter { !($0.options + $0.sharedOptions).contains(where: Option.server.contains) }
        return """
            # Commands

            <!-- `make reference` writes this page from Sources/Server/LatchkeyCLI/CommandLine. Edit it there. -->

            This page lists every command of `latchkey`. `latchkey COMMAND --help` prints the same text for one of them.

            ## What commands have in common

            Commands open the database themselves, whether or not the server is running. Give them the server's variables,
            and the same values of these options. Only \(others.map { "`\($0.name)`" }.joined(separator: ", ")) do not take them.

            \(table(of: Option.server))

            Run commands as the user who owns the data folder. With the Debian package, run them with `sudo`, and they
            [become the service's user](package.md#commands-and-sudo). Write a value as `--data DIR` or `--data=DIR`, and put `--` before
            an argument that begins with two hyphens. Unless a command says otherwise, it exits with one of these codes.

            | Exit code | Meaning |
            |---|---|
            | 0 | It succeeded |
            | 1 | It failed or was refused, and standard error says why |
            | 2 | The command line is wrong |
            """
    }

    private static func paragraphs(of group: CommandGroup) -> [String] {
        ["## \(group.title)", "See also [docs/\(group.guide)](../\(group.guide))."] + group.commands.flatMap(paragraphs)
    }

    private static func paragraphs(of command: Command) -> [String] {
        let prose = Help.wrap(Help.words(of: "\(command.summary). \(command.details ?? "")"), width: 130)
        let options = command.options.filter { !Option.server.contains($0) }
        return [
            "### latchkey \(command.name)", (["```text"] + Help.usage(of: command) + ["```"]).joined(separator: "\n"),
            prose.joined(separator: "\n"),
        ] + (options.isEmpty ? [] : [table(of: options)])
    }

    private static func table(of options: [Option]) -> String {
        (["| Option | Meaning |", "|---|---|"] + options.map { "| `\($0.form)` | \($0.meaning) |" })
            .joined(separator: "\n")
    }
}
