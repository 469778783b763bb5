import LatchkeySupport

/// The checkout that these tests were built from.
package let projectRoot = URL(fileURLWithPath: #filePath)
    .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent()

/// Public test vectors, which live beside the checkout in `../shared/vectors`.
package enum Vectors {
    private static let folder = projectRoot.deletingLastPathComponent().appendingPathComponent("shared/vectors")

    /// For `.enabled(if:)`. Where the folder is absent such tests are skipped, except in CI, where they fail.
    package static var areExpected: Bool {
        ProcessInfo.processInfo.environment["TEST_REQUIRE_SHARED"] != nil
            || FileManager.default.fileExists(atPath: folder.path)
    }

    package static func load<File: Decodable>(_ name: String, as type: File.Type) throws -> File {
        try JSON.decode(type, from: Data(contentsOf: folder.appendingPathComponent(name)))
    }
}
