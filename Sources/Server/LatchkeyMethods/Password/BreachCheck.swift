import LatchkeyCrypto
import LatchkeyDelivery

/// Asks a service that speaks the Pwned Passwords range protocol. It learns only five digits of the password's SHA-1.
struct BreachCheck: Sendable {
    /// Someone is waiting to sign in.
    private static let timeout: Duration = .seconds(2)

    private let url: String
    private let client = OutgoingClient()

    init(url: String) { self.url = url }

    /// False too if the service is down or makes no sense, since that must never keep anyone out.
    func isBreached(_ password: String) async -> Bool {
        guard let hash = try? HashFunction.sha1.hash(Data(password.utf8)).hex.uppercased(),
            let destination = try? Destination(web: "\(url)/\(hash.prefix(5))"),
            // Padding hides from anyone on the path which prefix was asked for. Its lines have a count of 0.
            let reply = try? await client.send(
                OutgoingRequest(.get, destination, headers: [("Add-Padding", "true")], timeout: Self.timeout)),
            reply.isSuccess
        else { return false }
        return String(decoding: reply.body, as: UTF8.self).split(whereSeparator: \.isNewline).contains { line in
            let fields = line.split(separator: ":").map(\.trimmed)
            return fields.first?.uppercased() == String(hash.dropFirst(5)) && fields.last.flatMap { Int($0) } ?? 0 > 0
        }
    }
}
