import LatchkeyCrypto
import LatchkeyWebAuthn
import LatchkeyWire

@testable import LatchkeyDelivery
@testable import LatchkeyMethods
@testable import LatchkeyOperations
@testable import LatchkeyServer

extension FuzzTarget {
    static let envelopes = Self(name: "envelopes", longestInput: 4096, parsers: [replyHeaders, pemBundle, inspectFile])

    private static let replyHeaders = FuzzedParser("a reply's headers") {
        ["HTTP/1.1 100 Continue\r\nVia: a\r\n\r\nHTTP/2 429\r\nRetry-After: 5\r\n\r\n".bytes]
    } accepts: { input in
        var headers = ReplyHeaders()
        for line in input.split(separator: 0x0A) { headers.receive(line: line + [0x0A]) }
        let read = headers.values
        try require(read.count <= 128, "the number of headers is bounded")
        try require(read.keys.allSatisfy { $0 == $0.lowercased() }, "a name has one spelling")
        headers.receive(line: "HTTP/1.1 200 OK\r\n".bytes)
        try require(headers.values.isEmpty, "nothing of an earlier reply is kept")
        return !read.isEmpty
    }

    private static let pemBundle = FuzzedParser("a PEM bundle") {
        [pemBlock("CERTIFICATE", Data(0..<60)) + "Between\n".bytes + pemBlock("CERTIFICATE", Data(1..<9))]
    } accepts: { input in
        let blocks = AttestationSettings.certificates(in: input)
        try require(!blocks.isEmpty, "a file never counts as an empty list of roots")
        guard blocks != [input], !blocks.contains(Data()) else { return false }
        let written = Data(blocks.flatMap { pemBlock("CERTIFICATE", $0) })
        try require(AttestationSettings.certificates(in: written) == blocks, "a bundle is read as it is written")
        return true
    }

    private static let inspectFile = FuzzedParser("a file for `latchkey inspect`") {
        let files = try Samples.passkeys.get().prefix(2).flatMap { passkey in
            [passkey.registration, passkey.authentication].map { half in
                let proof =
                    half.attestationObject.map { #""attestationObject":"\#($0.data.base64URL)""# }
                    ?? #""signature":"MAA","authenticatorData":"\#(half.authenticatorData?.data.base64URL ?? "")""#
                return """
                    {"rpId":"example.org","origin":"https://example.org","at":1790000000,"roots":[],
                    "challenge":"\(half.challenge.data.base64URL)","publicKey":"\(passkey.credentialPublicKey.data.base64URL)",
                    "credential":{"id":"AQ","rawId":"AQ","type":"public-key",
                    "response":{"clientDataJSON":"\(half.clientDataJSON.data.base64URL)",\(proof)}}}
                    """
            }
        }
        return files.map(\.bytes) + files.prefix(1).map { Data([0xFF, 0xFE] + $0.utf8.flatMap { [$0, 0] }) }
    } accepts: { input in
        guard let file = try? InspectFile(contents: input, now: Samples.now) else { return false }
        try require(!file.findings.isEmpty, "a response never verifies for want of checks")
        return true
    }
}
