import LatchkeyWire

/// Runs `body` with the path of a new folder that holds `contents` under `name`, for a parser that reads only files.
func withScratchFolder<Value>(holding contents: Data, named name: String, _ body: (String) throws -> Value) throws
    -> Value
{
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("latchkey-fuzz-\(UUID())")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: false)
    defer { try? FileManager.default.removeItem(at: folder) }
    try contents.write(to: folder.appendingPathComponent(name))
    return try body(folder.path)
}
