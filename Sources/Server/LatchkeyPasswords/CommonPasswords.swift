/// The passwords that are tried first in any attack. `Lists/common` has the list, with its source and licence.
package enum CommonPasswords {
    /// Made when a password is first set, so that a start does not wait for it.
    private static let all = Set((EmbeddedLists.files["common-passwords.txt"] ?? "").split(separator: "\n"))

    package static var count: Int { all.count }

    package static func contains(_ password: String) -> Bool { all.contains(password.lowercased()[...]) }
}
