import CLatchkeyOpenSSL
import LatchkeySupport

/// One ASN.1 value, for the vendors' certificate extensions that OpenSSL has no type for.
///
/// It reads one level at a time, so the input cannot choose how deep a caller goes.
package struct DERElement: Equatable, Sendable {
    package enum Tag: Hashable, Sendable {
        case universal(Int32)
        case context(Int32)
        case other

        package static let integer = universal(V_ASN1_INTEGER)
        package static let octetString = universal(V_ASN1_OCTET_STRING)
        package static let enumerated = universal(V_ASN1_ENUMERATED)
        package static let sequence = universal(V_ASN1_SEQUENCE)
        package static let set = universal(V_ASN1_SET)
    }

    package let tag: Tag
    private let isConstructed: Bool
    private let content: Data

    /// Nil unless `der` is exactly one value.
    package init?(_ der: Data) {
        guard let all = Self.elements(in: der), all.count == 1, let only = all.first else { return nil }
        self = only
    }

    private init(tag: Tag, isConstructed: Bool, content: Data) {
        self.tag = tag
        self.isConstructed = isConstructed
        self.content = content
    }

    /// The values inside, if this is a constructed value with that tag.
    package func children(of tag: Tag) -> [DERElement]? {
        self.tag == tag && isConstructed ? Self.elements(in: content) : nil
    }

    /// The one value inside an explicit context tag.
    package var explicitValue: DERElement? {
        if case .context = tag, isConstructed { DERElement(content) } else { nil }
    }

    package var octets: Data? { tag == .octetString && !isConstructed ? content : nil }

    /// An INTEGER or ENUMERATED that is not negative and fits in four bytes.
    package var smallNumber: Int? {
        guard tag == .integer || tag == .enumerated, !isConstructed, content.count <= 4, let first = content.first,
            first < 0x80
        else { return nil }
        return content.reduce(0) { $0 << 8 | Int($1) }
    }

    private static func elements(in der: Data) -> [DERElement]? {
        defer { ERR_clear_error() }
        return [UInt8](der).withUnsafeBufferPointer { bytes -> [DERElement]? in
            guard var position = bytes.baseAddress else { return [] }
            let end = position + bytes.count
            var found: [DERElement] = []
            while position < end {
                var cursor: UnsafePointer<UInt8>? = position
                var (length, number, kind): (Int, Int32, Int32) = (0, 0, 0)
                let status = ASN1_get_object(&cursor, &length, &number, &kind, end - position)
                // Any other bit means an error or an indefinite length.
                guard status & ~V_ASN1_CONSTRUCTED == 0, let cursor, length >= 0, length <= end - cursor else {
                    return nil
                }
                let tag: Tag =
                    switch kind {
                    case V_ASN1_UNIVERSAL: .universal(number)
                    case V_ASN1_CONTEXT_SPECIFIC: .context(number)
                    default: .other
                    }
                found.append(Self(tag: tag, isConstructed: status != 0, content: Data(bytes: cursor, count: length)))
                position = cursor + length
            }
            return found
        }
    }
}
