import LatchkeyWire

/// One JSON object a line. Give it names and outcomes, never a header, a body, a query or a raw path: those hold secrets.
package struct Log: Sendable {
    package enum Level: String {
        case info
        case warning
        case error
    }

    private let clock: WallClock
    private let emit: @Sendable (String) -> Void

    package init(clock: WallClock, emit: @escaping @Sendable (_ line: String) -> Void) {
        self.clock = clock
        self.emit = emit
    }

    package func write(_ level: Level, _ event: String, _ fields: KeyValuePairs<String, JSONValue?> = [:]) {
        if let line = try? line(level, event, fields) { emit(line) }
    }

    private func line(_ level: Level, _ event: String, _ fields: KeyValuePairs<String, JSONValue?>) throws -> String {
        var entry = FlatJSON()
        try entry.add("time", text: clock.now.description)
        try entry.add("level", text: level.rawValue)
        try entry.add("event", text: event)
        for (name, value) in fields { try entry.add(name, value) }
        return entry.text
    }
}
