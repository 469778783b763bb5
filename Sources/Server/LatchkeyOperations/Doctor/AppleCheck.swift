import LatchkeyDelivery
import LatchkeyMethods
import LatchkeyServer

extension Doctor {
    /// Loading the settings has already read the .p8 file. Only Apple knows whether it is this team's, under this id.
    func appleDiagnoses(_ settings: Settings) async -> [Diagnosis] {
        let check = Diagnoser("Apple key")
        guard !settings.site.isDev, let service = settings.methods.apple, let key = service.key else { return [] }
        let apple = service.using { [client] path, headers, body, _ in
            let reply = try await client.send(
                OutgoingRequest(.post, Destination(web: AppleService.address + path), headers: headers, body: body))
            return (reply.status, reply.body)
        }
        do {
            guard let client = try await apple.clientRefusingKey(at: clock.now) else {
                return [
                    check.fine("It is a P-256 key, and Apple did not refuse it as \(key.id) of team \(key.teamID).")
                ]
            }
            return [
                check.problem(
                    "Apple refuses it for \(client), so consents cannot be checked or revoked.",
                    fix:
                        "In Certificates, Identifiers & Profiles, check that this file is key \(key.id) of team \(key.teamID), "
                        + "that it is not revoked, and that it has Sign in with Apple for this app.")
            ]
        } catch {
            return [check.problem(error, fix: "Let this machine reach \(AppleService.address).")]
        }
    }
}
