/// What a method keeps in its record: details in the clear, and a secret that is encrypted for that one row.
extension AuthenticatorRecord {
    package var auditDetails: [String: String] { ["userAuthenticatorId": id, "verificationMethod": method.rawValue] }

    package func decodedDetails<Details: Decodable>() throws -> Details {
        try JSON.decode(Details.self, from: JSON.encode(details))
    }

    package mutating func setDetails(_ details: some Encodable) throws {
        self.details = try JSON.decode(JSONValue.self, from: JSON.encode(details))
    }

    package func secret<Secret: Decodable>(with keys: Keyring) throws -> Secret {
        try JSON.decode(Secret.self, from: keys.open(sealedSecret ?? Data(), ofRow: id))
    }

    package mutating func seal(_ secret: some Encodable, with keys: Keyring) throws {
        sealedSecret = try keys.seal(JSON.encode(secret), forRow: id)
    }
}
