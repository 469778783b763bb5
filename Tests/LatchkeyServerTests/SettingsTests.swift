import Testing

@testable import LatchkeyDevMode
@testable import LatchkeyMethods
@testable import LatchkeyRouting
@testable import LatchkeyServer

struct SettingsTests {
    private func load(
        file: Data? = nil, _ environment: [String: String] = [:], flags: [Setting: String] = [:], isDev: Bool = true
    ) throws
        -> (settings: Settings, listen: ListenSettings)
    {
        let scratch = try TestDatabase(.sqlite)
        defer { withExtendedLifetime(scratch) {} }
        try file?.write(to: URL(fileURLWithPath: "\(scratch.folder)/latchkey.json"))
        let folder = DataFolder(path: scratch.folder)
        let values = try SettingValues(
            for: DevMode.modules(isDev: true), folder: folder, environment: environment, flags: flags)
        let listen = try ListenSettings(values, isDev: isDev)
        return (
            try Settings(
                values, for: DevMode.modules(isDev: isDev), folder: folder, isDev: isDev, port: listen.port,
                now: TestClock().now), listen
        )
    }

    private func complaint(_ body: () throws -> some Any) -> String {
        #expect(throws: StartError.self) { try body() }?.description ?? ""
    }

    @Test func flagsOverrideTheEnvironmentWhichOverridesTheFile() throws {
        let file = Data(#"{"port": 1, "rpName": "File", "origins": ["https://a.example"]}"#.utf8)
        #expect(try load(file: file).listen.port == 1)
        #expect(try load(file: file, ["LATCHKEY_PORT": "2"]).listen.port == 2)
        let settings = try load(file: file, ["LATCHKEY_PORT": "2", "LATCHKEY_RP_NAME": ""], flags: [.port: "3"])
            .settings
        #expect(settings.url == "http://localhost:3" && settings.site.name == "File")
        #expect(settings.site.webOrigins == ["http://localhost:3", "https://localhost", "https://a.example"])
    }

    @Test func productionIsClosedUntilToldOtherwise() throws {
        #expect(complaint { try load(isDev: false) }.contains("LATCHKEY_PUBLIC_URL is not set"))
        let (settings, listen) = try load(["LATCHKEY_PUBLIC_URL": "https://auth.example.com"], isDev: false)
        #expect(
            !settings.site.isStandalone && settings.passkeys.relyingParty.id == "auth.example.com"
                && listen.addresses == .allInterfaces)
        #expect(try load().listen.addresses == .loopback)
    }

    @Test(arguments: [
        ("http://[::01]", "http://[::1]"), ("https://[2001:DB8:0:0:0:0:0:1]:443", "https://[2001:db8::1]"),
        ("https://[::ffff:192.0.2.1]", nil), ("https://[192.0.2.1]", nil), ("https://example.0x1F", nil),
        ("https://example.com:99999999999999999999", nil), ("https://0x.example:0443", "https://0x.example"),
    ])
    func anOriginIsSpeltAsABrowserWouldOrRefused(text: String, origin: String?) {
        #expect(WebAddress.origin(text) == origin)
    }

    @Test func theFileIsReadAsEditorsSaveIt() throws {
        let text =
            "// Notes\r\n{ /* the \"name\":\r\n */ \"rpName\": \"Zoë // \\\" /* x */\", // it's {\r\n \"rpId\": null,\r\n}\r\n"
        let utf16 = [0xFEFF] + text.utf16
        let files = [
            Data(text.utf8), Data("\u{FEFF}\(text)".utf8), Data(utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }),
            Data(utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }),
        ]
        for file in files { #expect(try load(file: file).settings.site.name == "Zoë // \" /* x */") }
        #expect(try load(file: Data("// nothing yet\n".utf8)).listen.port == 8080)
    }

    @Test(arguments: [
        (#"{"rpID": "example.com"}"#, "Did you mean rpId?"), (#"{"public_url": "x"}"#, "Did you mean publicUrl?"),
        (#"{"colour": "red"}"#, "`colour` in latchkey.json is not a setting"),
        (#"{"port": 1, "port": 2}"#, "`port` appears twice"),
        (#"{"standalone": "yes"}"#, "`standalone` in latchkey.json"), (#"{"apps": [1]}"#, "`apps` in latchkey.json"),
        ("{\n\"port\": 1\n\"rpName\": \"a\"}", "line 3"), ("{\r\n/* a\r\n */ port: 1}", "line 3"),
        ("{} /* open", "comment has no end"), ("[]", "must be an object"), ("", "it is empty"),
        (#"{"rpName": "a\nb"}"#, "one line of text"),
    ])
    func aWrongFileIsNamedWithItsFix(file: String, expected: String) {
        #expect(complaint { try load(file: Data(file.utf8)) }.contains(expected))
    }

    @Test(arguments: [
        ("PUBLIC_URL", "auth.example.com"), ("PUBLIC_URL", "http://auth.example.com"),
        ("PUBLIC_URL", "https://a.example/?x"),
        ("PORT", "65536"), ("LISTEN", "0.0.0.0"), ("RP_ID", "https://example.com"), ("RP_ID", "192.0.2.1"),
        ("ORIGINS", "https://a.example/path"), ("ORIGINS", "*"), ("APPS", "com.example.app"),
        ("ANDROID_APPS", "com.example=AB"),
        ("TRUSTED_PROXIES", "10.0.0.0/33"), ("STANDALONE", "maybe"), ("USER_VERIFICATION", "never"),
        ("ACCESS_TOKEN_SECONDS", "0"),
        ("EXTRA_CLAIMS", #"{"sub":"root"}"#), ("EXTRA_CLAIMS", "[]"), ("TENANT_ID", "a b"), ("METHODS", "PIGEON"),
        ("SECOND_FACTORS", "PASSKEY"), ("SMS_COUNTRIES", "GB"), ("REDIRECT_URLS", "http://a.example/x"),
        ("REDIRECT_URLS", "javascript:x"),
        ("DATABASE_URL", "postgres://kim:a/b@db/x"), ("DATABASE_URL", "postgres://kim:a@b@db/x"),
    ])
    func aWrongValueIsNamedWithItsFix(name: String, value: String) {
        let text = complaint { try load(["LATCHKEY_\(name)": value]) }
        #expect(text.hasPrefix("LATCHKEY_\(name) is not valid.") && text.contains("\nSet it to "))
    }

    @Test(arguments: ["SECRET_KEY", "MASTER_KEY", "DATABASE_URL", "SMTP_URL"]) func aWrongSecretIsNotRepeated(
        name: String
    ) {
        let text = complaint { try load(["LATCHKEY_\(name)": "hunter2"]) }
        #expect(text.contains("LATCHKEY_\(name)") && !text.contains("hunter2"))
    }

    @Test func aMisspeltVariableStopsTheStartButKubernetesOwnDoNot() throws {
        #expect(
            complaint { try load(["LATCHKEY_ORIGIN": "x"]) }
                == "LATCHKEY_ORIGIN is not a setting.\nDid you mean LATCHKEY_ORIGINS?")
        let injected = [
            "LATCHKEY_PORT": "tcp://10.0.0.1:80", "LATCHKEY_PORT_80_TCP": "x", "LATCHKEY_SERVICE_HOST": "10.0.0.1",
        ]
        #expect(try load(injected).listen.port == 8080)
    }

    @Test func anRPIDThatBrowsersWillRefuseIsWarnedOf() throws {
        #expect(try load().settings.warnings == [])
        #expect(
            try load(["LATCHKEY_PUBLIC_URL": "http://127.0.0.1:8080"]).settings.warnings.first?.contains("IP address")
                == true)
        #expect(
            try load(["LATCHKEY_RP_ID": "example.com"]).settings.warnings.first?.contains("not under the RP ID") == true
        )
    }

    @Test func inProductionAMethodNeedsItsProviderAndItsGuards() throws {
        func production(_ more: [String: String]) throws -> Settings {
            try load(more.merging(["LATCHKEY_PUBLIC_URL": "https://auth.example.com"]) { $1 }, isDev: false).settings
        }
        let (smtp, sms) = (
            ["LATCHKEY_SMTP_URL": "smtp://127.0.0.1:1"], ["LATCHKEY_SMS_WEBHOOK_URL": "http://127.0.0.1:1/sms"]
        )
        #expect(
            try production([:]).methods.enabled == [
                .passkey, .authenticatorApp, .securityKey, .push, .inApp, .recoveryCode,
            ])
        #expect(
            try production(smtp.merging(["LATCHKEY_MAIL_FROM": "a@example.com"]) { $1 }).methods.enabled.contains(
                .emailOTP))
        #expect(complaint { try production(["LATCHKEY_METHODS": "SMS"]) }.contains("need a provider"))
        #expect(complaint { try production(smtp) }.contains("needs LATCHKEY_MAIL_FROM"))
        #expect(complaint { try production(sms) }.contains("LATCHKEY_SMS_COUNTRIES is not set"))
        #expect(complaint { try production(["LATCHKEY_TWILIO_URL": "http://127.0.0.1:1"]) }.contains("only with --dev"))
        #expect(
            complaint { try production(["LATCHKEY_REVIEW_CODE": "123456"]) }.contains("needs LATCHKEY_REVIEW_ADDRESS"))
        let review = [
            "LATCHKEY_REVIEW_ADDRESS": "a@example.com", "LATCHKEY_REVIEW_CODE": "123456",
            "LATCHKEY_REVIEW_EXPIRES": "2030-01-01",
        ]
        #expect(complaint { try production(review) }.contains("at most 90 days"))
    }

    @Test func theManualListsEverySetting() throws {
        let manual = try String(
            contentsOf: projectRoot.appendingPathComponent("docs/reference/settings.md"), encoding: .utf8)
        let names = (Setting.allCases + Methods.all.flatMap { $0.settings }).map(\.rawValue)
        #expect(
            names.filter { !manual.contains("`\($0)`") }
                == [])
    }
}
