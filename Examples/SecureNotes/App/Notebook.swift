import Foundation
import LatchkeyKit
import Observation

// Latchkey's own tests run this file on Linux.
#if os(Linux)
import StandInCryptoKit
#else
import CryptoKit
#endif

struct Note: Identifiable, Codable {
    var id = UUID()
    let text: String
}

/// One person's notes, in a file encrypted with a key that only the vault releases.
///
/// The vault is in no backup, so a second file holds that key wrapped by passkeys, which follow the person to a new phone.
@MainActor @Observable
final class Notebook {
    enum State {
        case closed
        case open([Note])
        /// The vault's key is gone. Only a passkey that wrapped it can bring the notes back.
        case lost
    }

    private static let purpose = "secure-notes recovery"

    private(set) var state = State.closed
    private(set) var problem: String?
    /// The notes' key under each passkey's, by credential ID.
    private var wrappedKeys: [Data: Data] = [:]
    private var key: SymmetricKey?
    private let vault: Vault
    private let passkeys: Passkeys
    private let name: String

    private var file: URL { URL.applicationSupportDirectory.appendingPathComponent(name) }

    private var recoveryFile: URL { file.appendingPathExtension("recovery") }

    var isRecoverable: Bool { !wrappedKeys.isEmpty }

    init(latchkey: Latchkey, user: Latchkey.User) {
        vault = latchkey.vault
        passkeys = latchkey.passkeys
        // An ID can be any text, and this is a file's name too.
        name = "notes-" + SHA256.hash(data: Data(user.id.utf8)).map { String(format: "%02x", $0) }.joined()
    }

    func open() async {
        problem = nil
        wrappedKeys = (try? JSONDecoder().decode([Data: Data].self, from: Data(contentsOf: recoveryFile))) ?? [:]
        do {
            let key = SymmetricKey(data: try await vault.databaseKey(named: name, reason: "Open your notes."))
            state = .open(try read(with: key))
            self.key = key
        } catch let error as LatchkeyError where [.biometricsChanged, .passcodeRemoved].contains(error.code) {
            state = .lost
        } catch CryptoKitError.authenticationFailure {
            // The file came from a backup, and the key stayed on the old phone.
            state = .lost
        } catch let error as LatchkeyError where error.code == .userCanceled {
            state = .closed
        } catch {
            problem = error.localizedDescription
        }
    }

    /// Returns false if the note could not be saved.
    func add(_ text: String) -> Bool { change { $0.insert(Note(text: text), at: 0) } }

    func delete(_ note: Note) { change { notes in notes.removeAll { $0.id == note.id } } }

    /// Wraps the open notes' key with a key that one of the person's passkeys derives.
    func allowRecovery() async {
        // Without a file of notes, a new phone would take a new key and never notice that this one is wrapped.
        guard let key, change({ _ in }) else { return }
        await attempt {
            let derived = try await passkeys.deriveKey(for: Self.purpose)
            var all = wrappedKeys
            all[derived.credentialID] = try AES.GCM.seal(
                key.withUnsafeBytes { Data($0) }, using: SymmetricKey(data: derived.bytes)
            ).combined
            try write(JSONEncoder().encode(all), to: recoveryFile)
            wrappedKeys = all
        }
    }

    /// Unwraps the key with a passkey, and puts it back in the vault.
    func recover() async {
        await attempt {
            let derived = try await passkeys.deriveKey(for: Self.purpose, from: Array(wrappedKeys.keys))
            let box = try AES.GCM.SealedBox(combined: wrappedKeys[derived.credentialID] ?? Data())
            let bytes = try AES.GCM.open(box, using: SymmetricKey(data: derived.bytes))
            state = .open(try read(with: SymmetricKey(data: bytes)))
            key = SymmetricKey(data: bytes)
            try await vault.store(bytes, named: name)
        }
    }

    /// Deletes the notes that can no longer be read, and makes a new key.
    func startAgain() async {
        await attempt {
            for old in [recoveryFile, file] where FileManager.default.fileExists(atPath: old.path) {
                try FileManager.default.removeItem(at: old)
            }
            try await vault.remove(named: name)
            await open()
        }
    }

    private func attempt(_ work: () async throws -> Void) async {
        problem = nil
        do {
            try await work()
        } catch {
            if (error as? LatchkeyError)?.code != .userCanceled { problem = error.localizedDescription }
        }
    }

    private func write(_ data: Data, to destination: URL) throws {
        try FileManager.default.createDirectory(at: .applicationSupportDirectory, withIntermediateDirectories: true)
        try data.write(to: destination, options: .atomic)
    }

    private func read(with key: SymmetricKey) throws -> [Note] {
        guard FileManager.default.fileExists(atPath: file.path) else { return [] }
        let box = try AES.GCM.SealedBox(combined: Data(contentsOf: file))
        return try JSONDecoder().decode([Note].self, from: AES.GCM.open(box, using: key))
    }

    @discardableResult
    private func change(_ edit: (inout [Note]) -> Void) -> Bool {
        guard case .open(var notes) = state, let key else { return false }
        edit(&notes)
        do {
            guard let sealed = try AES.GCM.seal(JSONEncoder().encode(notes), using: key).combined else { return false }
            try write(sealed, to: file)
            state = .open(notes)
            problem = nil
            return true
        } catch {
            problem = error.localizedDescription
            return false
        }
    }
}
