extension ApprovalDetail {
    /// Where two lists first differ, in words. It quotes only a label of `known`.
    static func difference(between other: [Self], and known: [Self]) -> String? {
        if let (_, line) = zip(other, known).first(where: { $0 != $1 }) { return "the detail \"\(line.label)\"" }
        return other.count == known.count ? nil : "the number of details"
    }

    /// What is signed must be what a person can read.
    static func check(_ details: [Self]) throws {
        guard (1...Limits.approvalDetails).contains(details.count), Set(details.map(\.label)).count == details.count
        else {
            throw Refusal.invalid(
                "`details` must have 1 to \(Limits.approvalDetails) entries, each with its own label.")
        }
        for (index, line) in details.enumerated() {
            try check(line.label, named: "details.\(index).label", limit: Limits.detailLabelBytes)
            try check(line.value, named: "details.\(index).value", limit: Limits.textBytes)
        }
    }

    private static func check(_ text: String, named name: String, limit: Int) throws {
        try Field.check(text, named: name, limit: limit)
        guard text.isOneVisibleLine else {
            throw Refusal.invalid("`\(name)` must be one line of visible text, with no hidden character.")
        }
    }
}
