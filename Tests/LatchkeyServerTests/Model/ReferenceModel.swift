/// What a proof is worth and when it stops, as docs/reference/proofs.md says it. It shares no code with the server.
///
/// The server checks each token against what it rests on. This crosses tokens out as things happen.
enum Model {
    enum Kind: CaseIterable {
        case passkey, apple, provider, guest, email, phone, password, app, securityKey, recoveryCodes, push, qrCode,
            inApp
    }

    enum Origin { case signIn, reauthenticate, tracked }

    struct Settings {
        let delay: Int
        let isEmailSecondFactor: Bool
        let signInManages: Bool
    }

    final class Credential {
        let kind: Kind
        /// For a device's key.
        let prompts: Bool
        var id = ""
        var isOnProbation = false
        /// The backend added it while a recovery was waiting.
        var isNewerThanRecovery = false

        init(_ kind: Kind, prompts: Bool = false) { (self.kind, self.prompts) = (kind, prompts) }

        var isDeviceKey: Bool { [.push, .qrCode, .inApp].contains(kind) }
        var isSilent: Bool { kind == .guest || isDeviceKey && !prompts }
        var isWayIn: Bool { [.passkey, .apple, .provider, .guest, .email, .phone].contains(kind) }
        var isEnoughAlone: Bool { [.passkey, .apple, .provider, .guest].contains(kind) || prompts }
        var isFirstFactor: Bool { isEnoughAlone || [.email, .phone, .password, .qrCode, .inApp].contains(kind) }
        var isWeak: Bool { [.email, .phone, .password].contains(kind) || isSilent || isOnProbation }
        var isOneOfAKind: Bool { [.email, .phone, .password, .app, .recoveryCodes].contains(kind) }
    }

    final class Session {
        let shown: [Credential]
        var refreshToken = ""
        /// Nil where the rules leave it open.
        var isLive: Bool? = true

        init(shown: [Credential]) { self.shown = shown }
    }

    final class Action {
        let origin: Origin
        var session: Session?
        var shown: [Credential] = []
        var offered: [String] = []
        var isPassed = false

        init(_ origin: Origin, session: Session? = nil) { (self.origin, self.session) = (origin, session) }

        var takesChallenge: Bool { (origin == .tracked || !isPassed) && session?.isLive != false }
    }

    struct Worth {
        var shown: [Credential]
        let methods: [String]
        let manages: Bool
        let isSilent: Bool
        let isWeak: Bool
    }

    final class Token {
        let text: String
        let action: Action
        let expiry: Int
        var proof: Worth?
        var mayRead = true
        var isWithdrawn = false

        init(_ text: String, _ action: Action, expiry: Int) {
            (self.text, self.action, self.expiry) = (text, action, expiry)
        }
    }

    /// What the backend hands out, to let someone in who has shown nothing.
    final class Ticket {
        enum Kind { case invitation, recoveryLink, signInToken }

        let kind: Kind
        let text: String
        let expiry: Int
        /// Its account's count, when it was made.
        let withdrawals: Int
        var isSpent = false

        init(_ kind: Kind, _ text: String, expiry: Int, withdrawals: Int) {
            (self.kind, self.text, self.expiry, self.withdrawals) = (kind, text, expiry, withdrawals)
        }
    }

    final class Account {
        let settings: Settings
        var id = ""
        var held: [Credential] = []
        var gone: [Credential] = []
        var sessions: [Session] = []
        var tokens: [Token] = []
        var tickets: [Ticket] = []
        var isBlocked = false
        var withdrawals = 0
        var recoveryEnd: Int?

        var now = 0

        init(_ settings: Settings) { self.settings = settings }

        func holds(_ credential: Credential) -> Bool { held.contains { $0 === credential } }

        // Rule 1
        func secondFactors(after first: Credential) -> [Credential] {
            var kinds: [Kind] = [.app, .securityKey, .push]
            if settings.isEmailSecondFactor { kinds += first.kind == .email ? [.password, .phone] : [.email] }
            let others = held.filter { $0.kind != first.kind }
            guard !first.isEnoughAlone, others.contains(where: { kinds.contains($0.kind) }) else { return [] }
            return others.filter { (kinds + [.passkey, .recoveryCodes]).contains($0.kind) }
        }

        func signsIn(_ shown: [Credential]) -> Bool {
            shown.contains { first in
                let due = secondFactors(after: first)
                return first.isFirstFactor
                    && (due.isEmpty || due.contains { second in shown.contains { $0 === second } })
            }
        }

        // Rules 1 and 4
        func manages(_ shown: [Credential]) -> Bool {
            signsIn(shown) && !(shown.allSatisfy(\.isSilent) && held.contains { $0.prompts || $0.kind == .passkey })
        }

        func passes(_ shown: [Credential], _ origin: Origin) -> Bool {
            origin == .tracked || (origin == .signIn ? signsIn(shown) : manages(shown))
        }

        func worth(_ shown: [Credential], by methods: [String], _ origin: Origin) -> Worth {
            Worth(
                shown: shown, methods: methods,
                manages: manages(shown) && (origin != .signIn || settings.signInManages),
                isSilent: shown.allSatisfy(\.isSilent), isWeak: isGuarded && shown.allSatisfy(\.isWeak))
        }

        // Rules 2 and 3
        func counts(_ token: Token) -> Bool {
            let restsOn = token.proof?.shown ?? (token.action.origin == .tracked ? [] : token.action.shown)
            return !isBlocked && !token.isWithdrawn && now < token.expiry && token.action.session?.isLive != false
                && restsOn.allSatisfy(holds) && (token.proof != nil || token.action.takesChallenge)
        }

        func counts(_ ticket: Ticket) -> Bool {
            !isBlocked && !ticket.isSpent && now < ticket.expiry && ticket.withdrawals == withdrawals
        }

        func withdraw(sparing spared: (Token) -> Bool = { _ in false }) {
            withdrawals += 1
            for token in tokens where !spared(token) { token.isWithdrawn = true }
        }

        func endSessions(where ends: (Session) -> Bool = { _ in true }) {
            for session in sessions where ends(session) { session.isLive = false }
        }

        func remove(_ credential: Credential) {
            held.removeAll { $0 === credential }
            gone.append(credential)
        }

        // Rule 6
        func hasWayIn(without leaving: Credential) -> Bool { held.contains { $0 !== leaving && $0.isWayIn } }

        func replaced(by new: Credential) -> [Credential] {
            held.filter { $0.kind == .guest && new.isWayIn || $0.kind == new.kind && new.isOneOfAKind }
        }

        // One person, one account
        var waysIn: [Credential] { held.filter { $0.isFirstFactor && $0.kind != .push && $0.kind != .guest } }

        // Rule 8
        var isGuarded: Bool { settings.delay > 0 && held.contains { $0.kind == .passkey && !$0.isOnProbation } }
        var isRecovering: Bool { recoveryEnd.map { now < $0 } == true }

        func mustWait(_ proof: Worth) -> Bool {
            proof.isWeak && isGuarded && recoveryEnd.map { ($0..<$0 + 7 * 86_400).contains(now) } != true
        }

        func isProtected(_ credential: Credential) -> Bool {
            [.passkey, .email, .phone].contains(credential.kind) && !credential.isOnProbation
        }

        func beginRecovery() {
            guard !isRecovering else { return }
            recoveryEnd = now + settings.delay
            for credential in held { credential.isNewerThanRecovery = false }
        }

        func moveClock(to time: Int) {
            now = time
            if !isRecovering { for credential in held { credential.isOnProbation = false } }
        }

        func settleRecovery(after shown: [Credential], on action: Action) {
            guard recoveryEnd != nil, shown.contains(where: { $0.kind == .passkey && !$0.isNewerThanRecovery }) else {
                return
            }
            if isRecovering {
                for session in sessions where session !== action.session && session.isLive == true {
                    let isOwners =
                        !session.shown.isEmpty
                        && session.shown.allSatisfy {
                            $0.kind == .passkey && !$0.isNewerThanRecovery && holds($0)
                        }
                    let isWeak = session.shown.count <= 1 && session.shown.allSatisfy(\.isWeak)
                    session.isLive = isOwners ? true : isWeak ? false : nil
                }
                for credential in held where credential.isOnProbation { remove(credential) }
                tokens.removeAll { $0.action === action && $0.proof == nil }
                withdraw()
            }
            recoveryEnd = nil
        }
    }
}
