import LatchkeySupport

/// Where a process keeps values and files. Before the first unlock its values look absent and take no writes.
package struct VirtualContainer: Sendable {
    fileprivate let process: VirtualProcess
    fileprivate let name: String

    package var isReadable: Bool { process.isRunning && process.device.state.hasBeenUnlocked }

    /// A real folder, which goes when the app is reinstalled or the device is released.
    package var folder: URL { process.device.folders.folder(named: name) }

    package subscript(key: String) -> Data? {
        get { isReadable ? process.device.state.containers[name]?[key] : nil }
        nonmutating set {
            guard isReadable else { return }
            process.device.change { $0.containers[name, default: [:]][key] = newValue }
        }
    }
}

extension VirtualProcess {
    /// The bundle's own container. An extension does not see its app's.
    package var container: VirtualContainer { VirtualContainer(process: self, name: app.bundleID) }

}

/// The containers' files. Nothing touches the disk until a process asks for its folder.
final class ContainerFolders: Sendable {
    private let id = UUID()
    private let names = Locked<Set<String>>([])

    private var root: URL { FileManager.default.temporaryDirectory.appendingPathComponent("latchkey-device-\(id)") }

    deinit { if !names.value.isEmpty { try? FileManager.default.removeItem(at: root) } }

    func folder(named name: String) -> URL {
        names.withLock { _ = $0.insert(name) }
        let folder = root.appendingPathComponent(name, isDirectory: true)
        // A failure shows when the app writes there, as it would on a full disk.
        try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        return folder
    }

    func remove(where isDoomed: (String) -> Bool) {
        for name in names.value where isDoomed(name) {
            try? FileManager.default.removeItem(at: root.appendingPathComponent(name))
        }
    }

    func copy(to other: ContainerFolders) {
        let names = names.value
        guard !names.isEmpty else { return }
        other.names.withLock { $0 = names }
        try? FileManager.default.copyItem(at: root, to: other.root)
    }

    var contents: [Data] {
        let paths = (try? FileManager.default.subpathsOfDirectory(atPath: root.path)) ?? []
        return paths.compactMap { try? Data(contentsOf: root.appendingPathComponent($0)) }
    }
}
