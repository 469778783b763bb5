import Foundation

extension String {
    /// Without the space that a keyboard's suggestion adds, or nil if nothing else is there.
    var nonBlank: String? {
        let text = trimmingCharacters(in: .whitespacesAndNewlines)
        return text.isEmpty ? nil : text
    }
}
