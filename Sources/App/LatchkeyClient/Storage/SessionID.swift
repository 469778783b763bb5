import LatchkeyWire

/// Names a session on this device. Later sessions sort after earlier ones.
struct SessionID: Hashable, Comparable, CustomStringConvertible {
    /// Sister apps count their private sessions unseen by each other. Shared ones start above any such count.
    private static let firstShared: UInt32 = 1 << 31

    private let number: UInt32
    private let nonce: String

    init(after previous: SessionID?, isShared: Bool = false) {
        number = max((previous?.number ?? 0) &+ 1, isShared ? Self.firstShared : 0)
        nonce = Randomness.system.bytes(8).hex
    }

    init?(_ text: Substring) {
        let parts = text.split(separator: "-")
        guard parts.count == 2, let number = parts.first.flatMap({ UInt32($0) }), let nonce = parts.last else {
            return nil
        }
        self.number = number
        self.nonce = String(nonce)
    }

    var isShared: Bool { number >= Self.firstShared }

    var description: String { "\(number)-\(nonce)" }

    static func < (left: Self, right: Self) -> Bool { (left.number, left.nonce) < (right.number, right.nonce) }
}
