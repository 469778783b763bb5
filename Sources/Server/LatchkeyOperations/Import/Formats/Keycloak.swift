import LatchkeyCore
import LatchkeyMethodNames

extension SourceFormat {
    /// A realm's file or a users' file from `kc.sh export`.
    static let keycloak = Self(
        name: "keycloak",
        tables: [
            SourceTable(
                marks: [
                    ["createdtimestamp", "enabled"], ["username", "enabled", "credentials"],
                    ["enabled", "requiredactions"],
                ],
                columns: SourceTable.columns(
                    """
                    id username email emailverified firstname=givenname lastname=familyname enabled=active
                    createdtimestamp=createdat credentials= federatedidentities= attributes= requiredactions= totp=
                    serviceaccountclientid= federationlink= disableablecredentialtypes=
                    """), refine: KeycloakExport.refine)
        ])
}

private enum KeycloakExport {
    static func refine(_ row: Fields, _ reader: inout RowReader) throws {
        guard row.value(["serviceaccountclientid"]) == nil else {
            throw Skip(reason: "It is a client's service account.")
        }
        reader.link(each: "federatedidentities", of: row, provider: "identityprovider", subject: "userid")
        reader.setCustom(trusted: nil, editable: reader.optional { try row.object("attributes") })
        reader.user.hadSecondFactor = try row.flag("totp") == true
        reader.user.mustChangePassword =
            try row.json([String].self, "requiredactions")?.contains("UPDATE_PASSWORD") == true
        if row.value(["federationlink"]) != nil {
            reader.user.note("Keycloak checks this user's password in a directory.")
        }
        for credential in try row.list("credentials") {
            try read(
                credential, secret: credential.nested("secretdata"), data: credential.nested("credentialdata"), &reader)
        }
    }

    private static func read(_ credential: Fields, secret: Fields, data: Fields, _ reader: inout RowReader) throws {
        switch try credential.text("type") {
        case "password": reader.user.passwordHash = try hash(secret, data)
        case "otp":
            reader.user.hadSecondFactor = true
            guard try data.text("subtype") == "totp", let value = try secret.text("value") else { return }
            // Unless it says otherwise, the key is the text itself.
            try reader.addApp(
                key: data.text("secretencoding") == "BASE32" ? Data(base32: value) : Data(value.utf8),
                algorithm: data.text("algorithm").map { String($0.trimmingPrefix("Hmac")) },
                digits: data.text("digits"),
                period: data.text("period"))
        case let type? where type.hasPrefix("webauthn"):
            reader.user.authenticators.append(
                try EnrolVerifiedRequest(
                    verificationMethod: type == "webauthn" ? .securityKey : .passkey,
                    credentialId: data.bytes("credentialid"),
                    credentialPublicKey: data.bytes("credentialpublickey"), name: credential.text("userlabel")))
        case "password-history": break
        case let type: reader.user.note("The credential of type \(type?.prefix(40) ?? "") is not imported.")
        }
    }

    /// In PHC form.
    private static func hash(_ secret: Fields, _ data: Fields) throws -> String {
        let (algorithm, iterations) = try (data.text("algorithm") ?? "", data.text("hashiterations") ?? "")
        let ending = try "$\(secret.text("salt") ?? "")$\(secret.text("value") ?? "")"
        guard algorithm == "argon2" else { return "$\(algorithm)$i=\(iterations)\(ending)" }
        let more = try data.nested("additionalparameters")
        func parameter(_ name: String) throws -> String { try more.json([String].self, name)?.first ?? "" }
        let costs = try "m=\(parameter("memory")),t=\(iterations),p=\(parameter("parallelism"))"
        return try "$argon2\(parameter("type"))$v=\(parameter("version") == "1.0" ? 16 : 19)$\(costs)\(ending)"
    }
}
