import Foundation
import LatchkeyKit
import LatchkeySimulation
import LatchkeyTesting
import LatchkeyUI
import StandInSwiftUI

/// Works the tutorial's app as its reader would, and prints the texts of the signed-in screen.
///
/// Tests/EndToEnd/test_tutorial.py compiles this with the page's own files. The arguments are the server's URL, the
/// app's ID, its associated domain, and the controls that the page says to use.
@main @MainActor
enum Reader {
    static func main() async throws {
        let arguments = Array(CommandLine.arguments.dropFirst())
        guard let server = URL(string: arguments[0]) else { exit(2) }
        let id = arguments[1].split(separator: ".", maxSplits: 1).map(String.init)
        let app = VirtualApp(teamID: id[0], bundleID: id[1], associatedDomains: [arguments[2]], infoPlist: [:])
        try await VirtualDevice().launch(app).run {
            try await use(arguments.dropFirst(3), reading: DevOutbox(url: server))
        }
    }

    private static func use(_ labels: ArraySlice<String>, reading outbox: DevOutbox) async throws {
        let latchkey = Services.latchkey
        let root = ContentView(latchkey: latchkey)
        try await until("the stored session", on: root) { latchkey.state != .unknown }
        // The stand-in keeps a view's state only as long as its value, so each screen that has state is made here.
        var screen = appearing(SignInView(latchkey))
        for label in labels {
            if label == "Code" {
                try await until(label, on: screen) { field(label, on: screen) != nil }
                field(label, on: screen)?.wrappedValue = try await outbox.latestCode(to: "ada@example.com")
                continue
            }
            if label == "Account" {
                try await until(label, on: screen) { ViewNode(root).texts.contains(label) }
                screen = appearing(AccountView(latchkey))
                continue
            }
            if label == "Load my notes" {
                try await until(label, on: screen) { button(label, on: root) != nil }
                screen = NotesSection(latchkey: latchkey)
            }
            try await until(label, on: screen) { button(label, on: screen) != nil }
            button(label, on: screen)?()
            if label == "Sign out" {
                try await until("the sign-out", on: screen) { latchkey.state.user == nil }
                screen = appearing(SignInView(latchkey))
            }
        }
        try await until("the backend's answer", on: screen) { ViewNode(screen).texts.count > 1 }
        print((ViewNode(root).texts + ViewNode(screen).texts).joined(separator: "\n"))
    }

    /// Runs what a view runs when it appears.
    private static func appearing(_ view: some View) -> any View {
        for task in ViewNode(view).all.flatMap(\.tasks) { Task { await task() } }
        return view
    }

    private static func button(_ label: String, on view: some View) -> (@MainActor () -> Void)? {
        for node in ViewNode(view).all where !node.isDisabled && node.texts == [label] {
            if case .button(let action) = node.role { return action }
        }
        return nil
    }

    private static func field(_ label: String, on view: some View) -> Binding<String>? {
        for node in ViewNode(view).all where !node.isDisabled && node.accessibilityLabel == label {
            if case .field(let text) = node.role { return text }
        }
        return nil
    }

    private static func until(_ awaited: String, on view: some View, _ condition: () -> Bool) async throws {
        let deadline = ContinuousClock.now + .seconds(50)
        while !condition() {
            if ContinuousClock.now > deadline {
                print("Gave up waiting for \(awaited). The screen has \(ViewNode(view).texts).")
                exit(1)
            }
            try await Task.sleep(for: .milliseconds(20))
        }
    }
}
