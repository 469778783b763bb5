import LatchkeyRouting

/// The `latchkey.json` that a new deployment begins with.
package struct StarterSettings {
    package let url: String
    package let rpID: String
    package let host: String
    private let apps: [String]
    private let port: UInt16

    /// - Parameters:
    ///   - domain: Where the server will be, as a name or as a URL.
    ///   - rpID: The domain that passkeys belong to, if that is a parent of `domain`.
    ///   - apps: App ids.
    ///   - port: The port as it was typed, if one was.
    package init(domain: String, rpID given: String?, apps: [String], port: String?) throws {
        guard let address = WebAddress(domain.contains("://") ? domain : "https://\(domain)"), address.isSecure,
            WebAddress.isDomain(address.host)
        else {
            throw StartError(
                "\"\(domain)\" is not a domain that can have passkeys.",
                fix: "Give the name at which this server will answer over HTTPS, such as auth.example.com.")
        }
        (url, host, rpID) = (address.text, address.host, given?.lowercased() ?? address.host)
        guard host == rpID || (host.hasSuffix(".\(rpID)") && rpID.contains(".")) else {
            throw StartError(
                "\(host) is not under the RP ID \(rpID).", fix: "Give --rp-id that name or a parent of it.")
        }
        if let wrong = apps.first(where: { AppleApp($0) == nil }) {
            throw StartError(
                "\"\(wrong)\" is not an app id.",
                fix: "Join your ten-character team id and the bundle id, as in TEAMID1234.com.example.app.")
        }
        guard let number = UInt16(port ?? "8080") else {
            throw StartError("\"\(port ?? "")\" is not a port.", fix: "Give --port a whole number up to 65535.")
        }
        (self.apps, self.port) = (apps, number)
    }

    /// - Returns: The file's path. One that exists is never replaced.
    package func write(in folder: DataFolder) throws -> String {
        let path = folder.path(of: SettingsFile.name)
        guard try folder.contents(of: SettingsFile.name) == nil else {
            throw StartError("\(path) already exists.", fix: "Edit it, or choose another folder with --data.")
        }
        try folder.create()
        try folder.createPrivateFile(SettingsFile.name, holding: Data(text.utf8))
        return path
    }

    private var text: String {
        """
        // Latchkey's settings. docs/reference/settings.md lists them all, and `latchkey doctor` checks them.
        {
          // Where people reach this server. A proxy in front of it ends TLS.
          "publicUrl": "\(url)",

          // PERMANENT. Every passkey belongs to this domain and works for no other, so it cannot
          // change once there is one.
          "rpId": "\(rpID)",

          // What the pages, mail and password managers call your service.
          // "rpName": "Notes",

          // Your apps. Each needs the associated domain webcredentials:\(rpID).
          "apps": [\(apps.map { "\"\($0)\"" }.joined(separator: ", "))],

          // Mail, for sign-in by code and for getting back into an account.
          // "smtpUrl": "smtp://user:password@smtp.example.com:587",
          // "mailFrom": "Notes <login@\(rpID)>",

          // Without this, the database is SQLite in this folder.
          // "databaseUrl": "postgres://latchkey:password@localhost/latchkey",

          // The server writes a backup here each day, and keeps seven. Copy them off this machine, or name
          // a folder on another disk. Keep master.key apart from them: they are useless without it.
          "backupFolder": "backups",

          // Only a proxy on this machine may connect, and it is believed about the client's address.
          "listen": ["127.0.0.1"],
          "port": \(port),
          "trustedProxies": ["127.0.0.1"],

          // Someone who has only a code or a password waits three days to remove a passkey, change an
          // address or delete the account. The owner is told, and can stop it with a passkey.
          "recoveryDelaySeconds": 259200,

          // Latchkey holds the accounts and issues sessions. Beside a login of your own, set it to false.
          "standalone": true
        }

        """
    }
}
