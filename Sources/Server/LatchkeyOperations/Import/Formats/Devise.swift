import LatchkeyCore

extension SourceFormat {
    /// A Rails app's table of users, with the columns that Devise, devise-two-factor and OmniAuth add.
    static let devise = Self(
        name: "devise",
        tables: [
            SourceTable(
                marks: [["encryptedpassword"]],
                columns: SourceTable.columns(
                    """
                    id email name username firstname=givenname lastname=familyname phone phonenumber locale createdat
                    encryptedpassword=passwordhash confirmedat=emailverified lockedat=blocked blocked=isblocked active
                    deletedat=deleted discardedat=deleted provider uid=providersubject otpsecret= otprequiredforlogin=
                    encryptedotpsecret= encryptedotpsecretiv= encryptedotpsecretsalt= otpbackupcodes= unlocktoken=
                    resetpasswordtoken= resetpasswordsentat= allowpasswordchange=
                    """),
                refine: { row, reader in
                    // An app may make a secret before the person has set it up, and then has a column that says so.
                    let hasSecret = row.value(["otpsecret", "encryptedotpsecret"]) != nil
                    guard
                        try row.values["otprequiredforlogin"] == nil
                            ? hasSecret : row.flag("otprequiredforlogin") == true
                    else { return }
                    reader.user.hadSecondFactor = true
                    // Rails stores an encrypted attribute as a JSON object.
                    if let secret = try row.text("otpsecret"), !secret.hasPrefix("{") {
                        try reader.addApp(secret: secret)
                    }
                })
        ])
}
