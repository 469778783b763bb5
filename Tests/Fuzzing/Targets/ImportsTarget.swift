import LatchkeyFiles
import LatchkeyWire

@testable import LatchkeyCore
@testable import LatchkeyMethods
@testable import LatchkeyOperations
@testable import LatchkeyPasswords
@testable import LatchkeyServer

extension FuzzTarget {
    static let imports = Self(
        name: "imports", longestInput: 2048, parsers: [userFile, passwordHash, otpURI, firebaseParameters])

    private static let bcrypt = "$2b$10$" + String(repeating: "a", count: 53)

    private static let userFile = FuzzedParser("CSV and JSON files of users") {
        let csv =
            "Users\r\nid;email;Email Verified;created_at;custom\r\n7;\"a@example.com\";yes;2024-01-31 09:00;\"{\"\"a\"\":1}\"\r\n"
        return [
            csv, "id,phone,totp_secret,passkey_id,passkey_public_key\n1.5,+447700900123,JBSWY3DPEHPK3PXP,AA,AA\n",
            #"{"id":"1","subjects":["apple:1"],"authenticators":[{"verificationMethod":"SMS"}]}"# + "\n{\"id\":2}",
            #"{"users":[{"localId":"1","createdAt":"1700000000000","providerUserInfo":[{"providerId":"apple.com","rawId":"}\""}]}]}"#,
            #"[{"user_id":"auth0|1","identities":[{"provider":"github","user_id":1}],"mfa_factors":[{"totp":{"secret":"AA"}}]}]"#,
            "id,encrypted_password,email,banned_until,raw_user_meta_data\n1,\(bcrypt),a@example.com,infinity,{}\n",
            "user_id,app_metadata.plan,identities[1].provider\n'auth0|1,'gold,'github\n",
            #"{"total":1,"Users":[{"Username":"a","UserStatus":"x","UserCreateDate":1.7e9,"Attributes":[{"Name":"sub","Value":"1"}]}]}"#,
            #"[{"model":"auth.user","pk":1,"fields":{"password":"!","date_joined":"Tue, 4 May 2021 10:00:00 GMT"}}]"#,
            #"{"id":"1","enabled":true,"username":"a","credentials":[{"type":"password","secretData":"{\"salt\":\"AA\"}"}]}"#,
            "id,password_digest,password_hasher\n1,a$b$c$d$8$14,scrypt_firebase\n",
            "u1,a@example.com,true" + String(repeating: ",", count: 25) + "{},1\n",
            "user_id\tfactor_type\tstatus\tsecret\n1\ttotp\tverified\tJBSWY3DP\n",
        ].map(\.bytes) + [Data([0xFF, 0xFE] + csv.utf16.flatMap { [UInt8($0), 0] })]
    } accepts: { input in
        try withScratchFolder(holding: input, named: "users") { folder in
            guard let text = try? TextStream(path: "\(folder)/users") else { return false }
            // A preview holds what has been read, so copies of it do not share a place in the file.
            try checkCSV(text.preview)
            try checkRecords(text.preview)
            return try readsUsers(text)
        }
    }

    private static let passwordHash = FuzzedParser(
        "PasswordHash",
        texts: [
            bcrypt, "$argon2id$v=19$m=8,t=1,p=1$c2FsdHNhbHQ$AAAAAAAAAAAAAAAAAAAAAA",
            "$5$rounds=1000$salt$" + String(repeating: "a", count: 43), "{bcrypt}\(bcrypt)",
            "$peppered$AA$AA$\(bcrypt)",
            "pbkdf2_sha256$1$salt$AAAAAAAAAAAAAAAAAAAAAA==", "$scrypt$ln=1,r=1,p=1$c2FsdA$AAAAAAAAAAAAAAAAAAAAAA",
            "AQAAAAEAAAABAAAAEA" + String(repeating: "A", count: 64) + "==",
            "$fbscrypt$v=1,n=1,r=1,p=1,ss=Bw==,sk=AAAAAAAAAAAAAAAAAAAAAA==$c2FsdA==$AAAAAAAAAAAAAAAAAAAAAA==",
        ]
    ) { text in
        guard let hash = PasswordHash(text) else { return false }
        let argon2 = Argon2(text)
        if let argon2 {
            try require(Argon2(argon2.text)?.parameters == argon2.parameters, "a hash is read as it is written")
        }
        // The C library must take whatever was imported, or that person's sign-in would be a 500. Only cheap ones are tried.
        let isCheap =
            argon2.map { $0.parameters.kibibytes <= 256 }
            ?? (text.dropFirst(3).hasPrefix("$04$")
                || ["$fbscrypt$v=1,n=1,", "$5$rounds=1000$", "pbkdf2_sha256$1$", "$scrypt$ln=1,"].contains(
                    where: text.hasPrefix))
        if isCheap { try require(!hash.matches("guess".bytes), "a guess does not match") }
        return true
    }

    private static let otpURI = FuzzedParser(
        "otpauth URI", texts: ["otpauth://totp/Notes:ada?secret=JBSWY3DPEHPK3PXP&algorithm=SHA256&digits=8&period=60"]
    ) { text in
        guard let secret = try? TOTPSecret(uri: text) else { return false }
        try require(secret.code(at: 1).count == secret.digits, "a secret makes codes")
        try require(
            TOTPSecret(uri: secret.uri(issuer: text, account: text)).key == secret.key, "no name changes the key")
        return true
    }

    private static let firebaseParameters = FuzzedParser(
        "Firebase's hash parameters",
        texts: [
            "hash_config {\n algorithm: SCRYPT,\n base64_signer_key: AAAAAAAAAAAAAAAAAAAAAA==,\n base64_salt_separator: Bw==,\n rounds: 8,\n mem_cost: 14,\n}"
        ]
    ) { text in
        guard text.hasPrefix("hash_config") else { return false }
        var options = UserImport.Options()
        try withScratchFolder(holding: text.bytes, named: "hash") {
            try? options.readFirebaseParameters(at: "\($0)/hash")
        }
        return options.firebasePrefix != nil
    }

    private static func readsUsers(_ text: TextStream) throws -> Bool {
        guard var source = try? RowSource(text, .init()) else { return false }
        var (users, lastLine) = (0, 0)
        while let row = try? source.next() {
            try require(row.line >= lastLine, "rows come in order")
            lastLine = row.line
            guard let fields = try? row.fields.get() else { continue }
            var reader = RowReader(format: .detected(in: fields), options: .init(), now: Samples.now)
            if (try? reader.user(in: fields)) != nil { users += 1 }
        }
        return users > 0
    }

    private static func checkCSV(_ text: TextStream) throws {
        func rows(_ text: TextStream) -> [[String]] {
            guard let found = try? CSVReader.findingHeader(in: text, score: { _ in 1 }) else { return [] }
            var (reader, rows) = (found.reader, [found.header.cells])
            while let row = try? reader.next() { rows.append(row.cells) }
            return rows
        }
        let read = rows(text)
        // A file whose start has a NUL is refused as not being text.
        guard !read.isEmpty, !read.joined().contains(where: { $0.utf8.contains(0) }) else { return }
        let quoted = read.map { row in
            row.map { [0x22] + $0.utf8.flatMap { $0 == 0x22 ? [$0, $0] : [$0] } + [0x22] }.joined(separator: ",".utf8)
        }
        let again = try withScratchFolder(holding: Data(quoted.joined(separator: "\r\n".utf8)), named: "csv") {
            rows(try TextStream(path: "\($0)/csv"))
        }
        try require(again == read, "rows are read as they are written")
    }

    /// Cutting an array into records and parsing each must equal parsing it whole.
    private static func checkRecords(_ given: TextStream) throws {
        var (text, whole) = (given, Data())
        while let line = try text.nextLine() { whole += line.bytes + [0x0A] }
        guard let expected = try? JSON.decode([[String: JSONValue]].self, from: whole) else { return }
        var (records, found) = (try JSONRecords(given), [[String: JSONValue]?]())
        while let record = try records.next() {
            found.append(try? JSON.decode([String: JSONValue].self, from: record.bytes))
        }
        try require(found == expected, "the records are the array's objects")
    }
}
