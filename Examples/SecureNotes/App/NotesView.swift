import LatchkeyKit
import LatchkeyUI
import SwiftUI

struct NotesView: View {
    private let latchkey: Latchkey
    @State private var notebook: Notebook
    @State private var draft = ""

    init(latchkey: Latchkey, user: Latchkey.User) {
        self.latchkey = latchkey
        _notebook = State(initialValue: Notebook(latchkey: latchkey, user: user))
    }

    var body: some View {
        Form {
            Section {
                switch notebook.state {
                case .closed:
                    Button("Open your notes") { Task { await notebook.open() } }
                case .open(let notes):
                    TextField("New note", text: $draft).onSubmit { addDraft() }
                    ForEach(notes) { row(for: $0) }
                    Button(notebook.isRecoverable ? "Let another passkey recover them" : "Let a passkey recover them") {
                        Task { await notebook.allowRecovery() }
                    }
                case .lost:
                    Text("Your notes' key is gone: Face ID or the passcode was changed, or this is a new phone.")
                    if notebook.isRecoverable {
                        Button("Recover them with a passkey") { Task { await notebook.recover() } }
                    }
                    Button("Delete them and start again", role: .destructive) { Task { await notebook.startAgain() } }
                }
                if let problem = notebook.problem { Text(problem).foregroundStyle(.red) }
            }
            Section {
                NavigationLink {
                    AccountView(latchkey, offering: AppLock(timeout: .seconds(30)))
                } label: {
                    Text("Account")
                }
            }
        }
        .navigationTitle(Text("Notes"))
    }

    private func addDraft() { if !draft.isEmpty, notebook.add(draft) { draft = "" } }

    private func row(for note: Note) -> some View {
        VStack(alignment: .leading) {
            Text(note.text)
            Button("Delete", role: .destructive) { notebook.delete(note) }.buttonStyle(.borderless)
        }
    }
}
