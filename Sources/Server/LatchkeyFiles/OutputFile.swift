import CLatchkeyZlib
import LatchkeySupport

#if canImport(Glibc)
import Glibc
#else
import Darwin
#endif

/// A new private file, or standard output for `-`. It gets its name only once it is whole and on disk, and it never
/// replaces another.
package final class OutputFile {
    private let path: String
    private let draft: String?
    private let descriptor: Int32
    private var handle: gzFile?

    package init(path: String, compressed: Bool) throws {
        self.path = path
        guard path == "-" || access(path, F_OK) != 0 else {
            throw FileFault("\(path) already exists. Choose another name, or remove it.")
        }
        draft = path == "-" ? nil : "\(path).\(Randomness.system.bytes(4).hex).part"
        descriptor = draft.map { open($0, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600) } ?? dup(STDOUT_FILENO)
        guard descriptor >= 0 else { throw FileFault.system(path, "written") }
        handle = gzdopen(dup(descriptor), compressed ? "wb1" : "wbT")
    }

    deinit {
        gzclose(handle)
        close(descriptor)
        if let draft { unlink(draft) }
    }

    package func write(line: Data) throws {
        let bytes = [UInt8](line) + [UInt8(ascii: "\n")]
        try require(gzwrite(handle, bytes, UInt32(clamping: bytes.count)) == bytes.count)
    }

    package func finish() throws {
        try require(gzclose(handle.take()) == Z_OK)
        guard let draft else { return }
        try require(fsync(descriptor) == 0)
        // Some file systems that backups go to have no hard links.
        try require(link(draft, path) == 0 || (errno != EEXIST && rename(draft, path) == 0))
    }

    private func require(_ succeeded: Bool) throws {
        guard succeeded else { throw FileFault.system(path, "written") }
    }
}
