import CLatchkeyZlib
import LatchkeySupport

#if canImport(Glibc)
import Glibc
#else
import Darwin
#endif

/// Why a whole file cannot be read or written, in words for whoever named it.
package struct FileFault: Error, Equatable, CustomStringConvertible {
    package let description: String

    package init(_ description: String) { self.description = description }

    static func system(_ path: String, _ verb: String) -> Self {
        Self("\(path) cannot be \(verb): \(String(cString: strerror(errno))).")
    }
}

/// A file, or standard input for `-`, read in pieces. One that gzip has compressed is expanded on the way.
final class InputFile {
    static let pieceSize = 1 << 18

    private let path: String
    private let descriptor: Int32
    private let handle: gzFile
    private let size: Int

    init(path: String) throws {
        self.path = path
        descriptor = path == "-" ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC)
        var status = stat()
        guard descriptor >= 0, fstat(descriptor, &status) == 0, let handle = gzdopen(descriptor, "rb") else {
            throw FileFault.system(path, "read")
        }
        self.handle = handle
        size = Int(status.st_size)
    }

    deinit { gzclose(handle) }

    /// Nil for a pipe, whose end is not known.
    var percentRead: Int? {
        let position = Int(lseek(descriptor, 0, SEEK_CUR))
        return size > 0 && position >= 0 ? position * 100 / size : nil
    }

    /// Empty at the end, and otherwise full unless it is the last.
    func nextPiece() throws -> [UInt8] {
        var piece = [UInt8](repeating: 0, count: Self.pieceSize)
        let count = Int(gzread(handle, &piece, UInt32(Self.pieceSize)))
        var status = Z_OK
        gzerror(handle, &status)
        guard status != Z_ERRNO else { throw FileFault.system(path, "read") }
        guard status == Z_OK, count >= 0 else { throw FileFault("\(path) is compressed, and is damaged or cut short.") }
        piece.removeLast(Self.pieceSize - count)
        return piece
    }
}
