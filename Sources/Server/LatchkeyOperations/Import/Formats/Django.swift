import LatchkeyCore

extension SourceFormat {
    /// The users' table and those of django-allauth and django-otp, each as a file, or all as `dumpdata` writes them.
    static let django = Self(
        name: "django",
        tables: [
            SourceTable(
                marks: [["password", "datejoined"], ["password", "issuperuser"]],
                columns: SourceTable.columns(
                    "id username email firstname=givenname lastname=familyname name isactive=active datejoined=createdat password=passwordhash"
                ),
                advice:
                    "Django's users have no verified address unless allauth's table says so, and no second factor or linked account."
            ),
            SourceTable(
                marks: [["userid", "email", "verified", "primary"]],
                columns: SourceTable.columns("userid=id email= verified="),
                addsToUser: true,
                refine: { row, reader in
                    if try row.flag("verified") == true, let email = try row.text("email") {
                        reader.user.otherAddresses = [email]
                    }
                }),
            SourceTable(
                marks: [["userid", "provider", "uid"]],
                columns: SourceTable.columns("userid=id provider uid=providersubject"),
                addsToUser: true),
            SourceTable(
                marks: [["userid", "key", "step", "confirmed"]],
                columns: SourceTable.columns("userid=id key= step= digits= confirmed= t0="), addsToUser: true,
                refine: { row, reader in
                    guard try row.flag("confirmed") == true else {
                        throw Skip(reason: "The factor was never confirmed.")
                    }
                    reader.user.hadSecondFactor = true
                    guard try row.text("t0") ?? "0" == "0", let key = try row.text("key").flatMap({ Data(hex: $0) })
                    else { return }
                    try reader.addApp(key: key, digits: row.text("digits"), period: row.text("step"))
                }),
            SourceTable(
                marks: [["userid", "type", "data", "lastusedat"]],
                columns: SourceTable.columns("userid=id type= data="),
                addsToUser: true,
                refine: { row, reader in
                    reader.user.hadSecondFactor = true
                    if try row.text("type") == "totp", let secret = try row.nested("data").text("secret") {
                        try reader.addApp(secret: secret)
                    }
                }),
            SourceTable(
                marks: [["unreadfactor"]], columns: SourceTable.columns("userid=id unreadfactor="), addsToUser: true,
                refine: { _, reader in reader.user.hadSecondFactor = true }),
            // A dump has every other model too.
            SourceTable(
                marks: [["unreadmodel"]], columns: SourceTable.columns("unreadmodel="),
                refine: { row, _ in
                    throw Skip(reason: "The model \(try row.text("unreadmodel")?.prefix(64) ?? "") is not read.")
                }),
        ],
        unwrap: { given in
            guard given.values["model"] != nil, given.values["fields"] != nil else { return given }
            var row = try given.nested("fields")
            (row.values["id"], row.values["userid"]) = (given.values["pk"], row.values.removeValue(forKey: "user"))
            let model = try given.text("model") ?? ""
            let read = [
                "account.emailaddress", "socialaccount.socialaccount", "social_django.usersocialauth",
                "otp_totp.totpdevice",
                "mfa.authenticator",
            ]
            if row.values["issuperuser"] != nil || row.values["datejoined"] != nil || read.contains(model) {
                return row
            }
            guard let owner = row.values["userid"], row.values["confirmed"] != false,
                ["otp", "factor", "mfa", "webauthn", "fido"].contains(where: { model.contains($0) })
            else { return try Fields(["unreadModel": .string(model)]) }
            return try Fields(["unreadFactor": .string(model), "userId": owner])
        })
}
