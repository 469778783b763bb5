import LatchkeyWire

@testable import LatchkeyBrowser
@testable import LatchkeyWebAuthn

extension FuzzTarget {
    static let json = Self(
        name: "json", longestInput: 1024, parsers: [value, typedValue, statement, clientData, credential, pageOptions])

    /// A member for each way that a `Decodable` can ask for a value.
    private struct Typed: Codable, Equatable {
        var text: String?
        var flag: Bool?
        var whole: Int64?
        var small: UInt8?
        var real: Double?
        var data: Data?
        var url: Base64Data?
        var time: Timestamp?
        var list: [Typed?]?
        var map: [String: Int]?
    }

    private static let value = FuzzedParser("JSON") {
        [
            #"{"a": [1, -0.5e+3, 9007199254740993, true, false, null], "\u00e9\n\ud83d\ude00": {"": "é\/\\\""}}"#,
            String(repeating: "[", count: JSON.maximumDepth) + String(repeating: "]", count: JSON.maximumDepth),
        ].map(\.bytes)
    } accepts: { input in
        let theirs = FoundationJSON(input)
        if let theirs {
            // What Foundation writes is strict JSON with no repeated key, so only our own limits may refuse it.
            let read = try? JSON.decode(JSONValue.self, from: JSONEncoder().encode(theirs))
            try require(
                read.map(FoundationJSON.init) == (theirs.fits(levels: JSON.maximumDepth) ? theirs : nil),
                "what Foundation writes is read")
        }
        guard let value = try? JSON.decode(JSONValue.self, from: input) else { return false }
        let (ours, written) = (FoundationJSON(value), try JSON.encode(value))
        try require(ours.fits(levels: JSON.maximumDepth), "the limits hold")
        try require(theirs ?? ours == ours, "Foundation reads the same value")
        try require(
            JSONDecoder().decode(FoundationJSON.self, from: written) == ours, "Foundation reads what is written")
        try require(
            FoundationJSON(JSON.decode(JSONValue.self, from: written)) == ours, "a value is read as it is written")
        return true
    }

    private static let typedValue = FuzzedParser("JSON into a type") {
        [
            #"{"text":"a","flag":true,"whole":-9223372036854775808,"small":255,"real":1e-7,"other":[{}]}"#,
            #"{"data":"AQ==","url":"-_8","time":"2026-01-02T03:04:05.678Z","list":[null,{"whole":1e2}],"map":{"a":1}}"#,
        ].map(\.bytes)
    } accepts: { input in
        guard let value = try? JSON.decode(Typed.self, from: input) else { return false }
        try require(
            (try? JSONDecoder().decode(Typed.self, from: input)) ?? value == value, "Foundation reads the same value")
        try require(
            JSONDecoder().decode(Typed.self, from: JSON.encode(value)) == value, "Foundation reads what is written")
        try require(
            JSON.decode(Typed.self, from: JSONEncoder().encode(value)) == value, "what Foundation writes is read")
        return true
    }

    private static let statement = FuzzedParser("ApprovalStatement") {
        let terms = ApprovalTerms(
            issuer: "https://a.example", actionCode: "pay", idempotencyKey: "k",
            details: [.init(label: "To", value: "Zoë")])
        return [try JSON.encode(ApprovalStatement(.approve, on: terms, challengeID: "c", userID: "u"))]
    } accepts: { input in
        guard let statement = ApprovalStatement(bytes: input) else { return false }
        let checked = try JSONDecoder().decode(FoundationJSON.self, from: JSONEncoder().encode(statement))
        try require(
            JSONDecoder().decode(FoundationJSON.self, from: input) == checked, "a statement says only what was checked")
        return true
    }

    private static let clientData = FuzzedParser("client data") {
        [#"{"type":"webauthn.get","challenge":"AAEC_w","origin":"https://a.example","crossOrigin":false}"#.bytes]
    } accepts: { input in
        guard let data = try? ClientData(json: input), let challenge = data.challengeBytes else { return false }
        try require(Data(anyBase64: data.challenge) ?? challenge == challenge, "a challenge has one value")
        return true
    }

    private static let credential = FuzzedParser("WebAuthn responses") {
        let bytes = Data([1, 2])
        return try [
            JSON.encode(
                RegistrationResponse(
                    credentialID: bytes, clientDataJSON: bytes, attestationObject: bytes, transports: ["usb"])),
            JSON.encode(
                AuthenticationResponse(
                    credentialID: bytes, clientDataJSON: bytes, authenticatorData: bytes, signature: bytes)),
        ]
    } accepts: { input in
        func accepts<Response: Codable & Equatable>(_ type: Response.Type) throws -> Bool {
            guard let response = try? JSON.decode(type, from: input) else { return false }
            try require(
                JSONDecoder().decode(type, from: JSON.encode(response)) == response,
                "a response is read as it is written")
            return true
        }
        return try accepts(RegistrationResponse.self) || accepts(AuthenticationResponse.self)
    }

    private static let pageOptions = FuzzedParser(
        "a page's options",
        texts: [
            #"{"challenge":"AA","timeout":1e5,"allowCredentials":[{"type":"public-key","id":"AQ"}]}"#,
            #"{"rp":{"name":""},"user":{"id":"AQ","name":"","displayName":""},"challenge":"","pubKeyCredParams":[{"type":"public-key","alg":-7}]}"#,
        ]
    ) { text in
        let timeouts = [try? CreationOptions(json: text).timeout, try? RequestOptions(json: text).timeout].compactMap(
            \.self)
        try require(
            timeouts.allSatisfy((Duration.seconds(30) ... .seconds(600)).contains), "a timeout is within its bounds")
        return !timeouts.isEmpty
    }
}
