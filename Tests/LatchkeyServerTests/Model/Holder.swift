import Foundation
import LatchkeyCrypto
import LatchkeySupport
import ServerTestSupport
import Testing

/// The real thing behind one of the model's credentials, and how to enrol it and show it through the routes.
enum Holder {
    typealias Answer = () async throws -> Reply

    case passkey(SoftPasskey)
    case securityKey(SoftPasskey)
    case apple(String)
    case provider(String)
    case guest(P256PrivateKey)
    case address(String)
    case password(String)
    case app(SoftApp)
    case recoveryCodes(Locked<[String]>)
    case device(SoftDevice)

    /// Asks for a challenge, and gives what answers it. `email` goes with a password, and `action` names a sign-in.
    func begin(with token: String?, byLink: Bool, email: String?, action: String, on server: TestServer) async throws
        -> Answer
    {
        let auth = token.map(Auth.bearer) ?? .nobody
        func refused(_ reply: Reply) -> Answer { { reply } }
        switch self {
        case .passkey(let key):
            let challenge = try await server.send("POST /v1/client/challenge", ["action": .string(action)], as: auth)
            guard challenge.status == 200 else { return refused(challenge) }
            let options = try await server.send(
                Line.signInOptions, ["challengeId": .string(challenge.text("challengeId"))])
            guard options.status == 200 else { return refused(options) }
            return { try await server.send(Line.verify, key.assert(options)) }
        case .securityKey(let key): return { try await server.touch(key, with: token ?? "") }
        case .apple(let account):
            return {
                let probe = try await server.send("POST /v1/client/challenge", as: auth)
                return probe.status == 200 ? try await server.passApple(account, with: token) : probe
            }
        case .provider(let account):
            return {
                let probe = try await server.send(ProviderTrip.start, ProviderTrip.request, as: auth)
                return probe.status == 200 ? try await server.passProvider(as: account, with: token) : probe
            }
        case .guest(let key): return { try await server.passGuest(key, with: token) }
        case .address(let address): return try await Self.send(to: address, with: token, byLink: byLink, on: server)
        case .password(let password):
            let body: JSONValue = ["email": .string(email ?? "nobody@example.com"), "password": .string(password)]
            return { try await server.send(Line.password, body, as: auth) }
        case .app(let app): return { try await server.answer("totp", app.code(on: server), with: token ?? "") }
        case .recoveryCodes(let codes):
            let code = codes.withLock { $0.popLast() } ?? ""
            return { try await server.answer("recovery-code", code, with: token ?? "") }
        case .device(let device): return { try await Self.approve(on: device, with: token, action: action) }
        }
    }

    /// - Returns: The last reply, and the holder if that was a success.
    static func enrol(
        _ new: Model.Credential, of userID: String, named name: String, with token: String, on server: TestServer
    )
        async throws -> (Reply, Holder?)
    {
        let (path, auth) = ("POST /v1/client/user-authenticators", Auth.bearer(token))
        switch new.kind {
        case .passkey:
            var key = try SoftPasskey()
            let reply = try await server.register(&key, with: token)
            return (reply, .passkey(key))
        case .securityKey:
            var key = try SoftPasskey.securityKey()
            let options = try await server.send(Line.keyCreationOptions, as: auth)
            guard options.status == 200 else { return (options, nil) }
            return (try await server.send(Line.enrolKey, key.bareRegistration(options), as: auth), .securityKey(key))
        case .apple, .provider:
            let holder = new.kind == .apple ? Holder.apple("\(name)@icloud.example") : .provider("\(name)@work.example")
            return (
                try await holder.begin(with: token, byLink: false, email: nil, action: "signIn", on: server)(), holder
            )
        case .email, .phone:
            let address = Self.address(new.kind, named: name)
            return (try await server.enrol(address: address, with: token), .address(address))
        case .password:
            return (try await server.setPassword("tall horse \(name)", with: token), .password("tall horse \(name)"))
        case .app:
            let pending = try await server.send("\(path)/totp", as: auth)
            guard pending.status == 200 else { return (pending, nil) }
            let app = SoftApp(uri: try pending.text("uri"))
            return (try await server.answer("totp", app.code(on: server), with: token), .app(app))
        case .recoveryCodes:
            let reply = try await server.send("\(path)/recovery-codes", as: auth)
            return (reply, .recoveryCodes(Locked(reply["recoveryCodes"]?.items.compactMap(\.string) ?? [])))
        case .push, .qrCode, .inApp:
            var device = try SoftDevice(
                new.kind == .push ? "push" : new.kind == .qrCode ? "qr-code" : "in-app", on: server)
            let body = try device.enrolment.setting("keyProtection", to: new.prompts ? "BIOMETRICS" : "NONE")
            let reply = try await server.send("POST \(device.path)", body, as: auth)
            (device.id, device.userID) = (reply["userAuthenticatorId"]?.string ?? "", userID)
            return (reply, .device(device))
        case .guest: throw CancellationError()
        }
    }

    /// `name` is a number that no other credential has.
    static func address(_ kind: Model.Kind, named name: String) -> String {
        kind == .email ? "p\(name)@example.com" : "+4477\(name)"
    }

    private static func send(to address: String, with given: String?, byLink: Bool, on server: TestServer) async throws
        -> Answer
    {
        let token = if let given { given } else { try await server.signInToken(address) }
        let route = byLink ? "email-magic-link" : address.contains("@") ? "email-otp" : "sms"
        let sent = try await server.challenge(route, with: token)
        guard sent.status == 200 else { return { sent } }
        guard byLink else {
            let code = try await server.latestCode(address)
            return { try await server.answer(route, code, with: token) }
        }
        let link = try await server.latestLink(address)
        return {
            try await server.send("POST /v1/client/magic-link", ["token": link, "approved": true])
            return try await server.send("POST /v1/client/verify/email-magic-link/finalize", as: .bearer(token))
        }
    }

    private static func approve(on device: SoftDevice, with token: String?, action: String) async throws -> Reply {
        let (server, auth) = (device.server, token.map(Auth.bearer) ?? .nobody)
        let asked: JSONValue = ["action": .string(action), "userAuthenticatorId": .string(device.id)]
        let started = try await server.send("POST /v1/client/challenge/\(device.kind)", asked, as: auth)
        guard started.status == 200 else { return started }
        if device.kind == "in-app" { return try await device.send(device.answer(started.json), as: auth) }
        let seen = device.kind == "push" ? try await device.poll() : try await device.claim(started)
        guard seen.status == 200 else { return seen }
        let answered = try await device.send(
            device.answer(seen.json.setting("number", to: started["verificationCode"])))
        guard answered.status == 200 else { return answered }

        return device.kind == "push"
            ? try await server.pushResult(started.json, with: token ?? "") : try await server.qrResult(started)
    }
}
