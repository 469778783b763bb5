import CLatchkeyClock
import LatchkeyDelivery
import LatchkeyServer
import LatchkeyWire

/// Someone else's time, as how far it is ahead of this machine's.
struct OtherClock {
    let owner: String
    let lead: Duration
}

extension Doctor {
    /// An authenticator app's code allows one step of this length.
    private static let toleratedSeconds: Int64 = 30

    func clockDiagnoses(others: [OtherClock]) -> [Diagnosis] {
        let (check, fix) = (
            Diagnoser("clock"), "Turn on time synchronisation on both, such as with `timedatectl set-ntp true`."
        )
        if let off = others.first(where: { abs($0.lead.components.seconds) >= Self.toleratedSeconds }) {
            let seconds = off.lead.components.seconds
            return [
                check.problem(
                    "This machine is \(abs(seconds)) seconds \(seconds > 0 ? "behind" : "ahead of") \(off.owner), so good codes and tokens may be refused.",
                    fix: fix)
            ]
        }
        let owners = Set(others.map(\.owner)).sorted().joined(separator: ", ")
        let agreed = owners.isEmpty ? [] : [check.fine("It agrees with \(owners).")]
        // Those may all be this machine, so the kernel is asked too.
        guard latchkey_clock_is_unsynchronised() else { return agreed }
        return agreed + [
            check.warning("Nothing keeps this machine's clock right.", fix: "Run `timedatectl set-ntp true`.")
        ]
    }

    func mailDiagnoses(_ settings: Settings) async -> [Diagnosis] {
        let check = Diagnoser("mail")
        switch settings.delivery.senders[.email] {
        case .smtp(let sender):
            do {
                guard let mailTo else {
                    try await sender.checkLogin()
                    return [check.fine("The mail server lets us in. --mail-to ADDRESS sends a test.")]
                }
                let mail = Mail(
                    id: Randomness.system.bytes(16).hex, to: mailTo, subject: "A test from Latchkey",
                    text: "Mail from \(settings.url) reaches you.")
                try await sender.send(mail, at: clock.now)
                return [
                    check.fine("The mail server took a test for \(mailTo). Check that it is not in the spam folder.")
                ]
            } catch {
                return [
                    check.problem(
                        error, fix: "Check `smtpUrl` and `mailFrom`. Many hosts block port 25: use 587 or 465.")
                ]
            }
        case nil:
            let detail = "None is set up, so no one can get back in by a code or hear that their account has changed."
            let fix = "Set `smtpUrl` and `mailFrom`."
            return [mailTo == nil ? check.warning(detail, fix: fix) : check.problem(detail, fix: fix)]
        default:
            return [check.warning("It goes to your own webhook, which was not called.")]
        }
    }
}

extension Timestamp {
    /// Reads what ``httpDate`` writes.
    init?(httpDate text: String) {
        let parts = text.split(separator: " ")
        let months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(separator: " ")
        guard parts.count == 6, let month = months.firstIndex(of: parts[2]) else { return nil }
        self.init(iso8601: "\(parts[3])-\(String(101 + month).dropFirst())-\(parts[1])T\(parts[4])Z")
    }
}
