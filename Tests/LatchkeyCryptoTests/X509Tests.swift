import LatchkeyCrypto
import LatchkeySupport
import TestSupport
import Testing

struct X509Tests {
    @Test func nestedValuesAreRead() throws {
        let items = try #require(
            Data(hex: "300fbf853e030201070402abcd0202012c").flatMap(DERElement.init)?.children(of: .sequence))
        #expect(items.map(\.tag) == [.context(702), .octetString, .integer])
        #expect(items.map(\.explicitValue?.smallNumber) == [7, nil, nil])
        #expect(items.map(\.octets?.hex) == [nil, "abcd", nil])
        #expect(items.map(\.smallNumber) == [nil, nil, 300])
    }

    @Test(arguments: ["", "04", "0402ab", "04000400", "30800000", "0488ffffffffffffffff", "bfffffffffffffff7f00"])
    func malformedValueIsRefused(hex: String) throws {
        #expect(DERElement(try #require(Data(hex: hex))) == nil)
    }

    @Test(arguments: ["0200", "0201ff", "02050100000000"])
    func emptyNegativeOrLargeNumberIsNotSmall(hex: String) throws {
        #expect(try #require(Data(hex: hex).flatMap(DERElement.init)).smallNumber == nil)
    }

    @Test(.enabled(if: Vectors.areExpected))
    func applesRootsAreReadAndTrustedOnlyInTheirTime() throws {
        struct File: Decodable {
            struct Root: Decodable {
                let name: String
                let der: Base64Data
                let notAfter: Timestamp
            }
            let certificates: [Root]
        }
        let entries = try Vectors.load("apple-roots.json", as: File.self).certificates
        let roots = entries.compactMap { Certificate(der: $0.der.data) }
        try #require(roots.count == 2)
        for (entry, root) in zip(entries, roots) {
            #expect(root.version == 3 && root.mayBeAuthority && root.subject.first?.value == entry.name)
            #expect(JSONWebKey(try root.publicKey()).crv == "P-384")
            func verdict(_ roots: [Certificate], _ offset: Duration) throws -> CertificateChain.Verdict {
                try CertificateChain.evaluate(root, intermediates: [], roots: roots, at: entry.notAfter + offset)
            }
            #expect(try verdict(roots, .seconds(-1)) == .trusted)
            #expect(try verdict(roots, .seconds(1)) == .untrusted("certificate has expired"))
            #expect(try verdict(roots.filter { $0 !== root }, .seconds(-1)) != .trusted)
        }
    }
}
