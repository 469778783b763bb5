import LatchkeyDelivery

/// `latchkey templates`
enum TemplatesCommand {
    static func run(_ arguments: Arguments) throws {
        for name in try MessageTemplates.writeDefaults(to: arguments.firstWord) { Terminal.say("Wrote \(name)") }
        Terminal.say(
            "Edit them, and set LATCHKEY_TEMPLATES to this folder. Files that were already there are unchanged.")
    }
}
