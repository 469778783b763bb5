extension String {
    /// England, Scotland and Wales: the only emoji that are spelt with tags, which can otherwise hide any text.
    private static let taggedFlags: Set<[UInt32]> = Set(
        ["gbeng", "gbsct", "gbwls"].map { code in [0x1F3F4] + code.unicodeScalars.map { 0xE0000 + $0.value } + [0xE007F]
        })

    /// Whether it shows something, and has an invisible character only where a script or an emoji needs one.
    var isOneVisibleLine: Bool {
        let scalars = flatMap { character -> [Unicode.Scalar] in
            let parts = Array(character.unicodeScalars)
            return Self.taggedFlags.contains(parts.map(\.value)) ? Array(parts.prefix(1)) : parts
        }
        return scalars.contains(where: \.isVisible)
            && scalars.indices.allSatisfy { index in
                !scalars[index].isHidden
                    || scalars[index].isNeeded(after: scalars[..<index].last, before: scalars[(index + 1)...].first)
            }
    }
}

extension Unicode.Scalar {
    private static let directionMarks: Set<UInt32> = [0x200E, 0x200F, 0x061C]
    /// The last is Mongolian's vowel separator.
    private static let joiners: Set<UInt32> = [0x200C, 0x200D, 0x180E]
    private static let blankBraille: UInt32 = 0x2800
    private static let keycap: UInt32 = 0x20E3

    fileprivate var isHidden: Bool {
        properties.isDefaultIgnorableCodePoint
            || [.format, .control, .lineSeparator, .paragraphSeparator].contains(properties.generalCategory)
    }

    fileprivate var isVisible: Bool {
        !isHidden && !properties.isWhitespace && !properties.isGraphemeExtend && value != Self.blankBraille
    }

    /// ASCII has nothing to join and no variants, except as a keycap.
    fileprivate func isNeeded(after previous: Self?, before next: Self?) -> Bool {
        func takesShaping(_ scalar: Self?) -> Bool { scalar.map { !$0.isASCII && !$0.isHidden } ?? false }
        if properties.isVariationSelector { return takesShaping(previous) || next?.value == Self.keycap }
        if Self.joiners.contains(value) { return takesShaping(previous) || takesShaping(next) }
        return Self.directionMarks.contains(value)
    }
}
