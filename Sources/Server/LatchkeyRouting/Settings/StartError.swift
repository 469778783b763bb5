/// Why the server will not start, and what to do about it.
package struct StartError: Error, CustomStringConvertible {
    package let problem: String
    package let fix: String

    package init(_ problem: String, fix: String) {
        self.problem = problem
        self.fix = fix
    }

    package static func missing(_ setting: some SettingName, beside given: some SettingName) -> StartError {
        StartError("\(given.variable) needs \(setting.variable), which is not set.", fix: "Set both, or neither.")
    }

    package var description: String { "\(problem)\n\(fix)" }
}
