import CSQLite
import CZlib
import LatchkeyKit
import LatchkeyTesting
import LatchkeyUI

// These are the other package's modules, whose names Latchkey must leave free.
precondition(neighbour_has_sqlite() == 1 && neighbour_has_zlib() == 1)

guard let url = ProcessInfo.processInfo.environment["DEMO_URL"].flatMap({ URL(string: $0) }) else { exit(2) }

let latchkey = Latchkey(url: url, device: SimulatedDevice())
let created: Latchkey.User = try await latchkey.signUp(username: "ada")
try await latchkey.signOut()
let user = try await latchkey.signIn()
let (_, response) = try await latchkey.data(for: URLRequest(url: url.appendingPathComponent("v1/client/me")))

guard user == created, response.statusCode == 200 else {
    print("The outside package got \(response.statusCode) as \(user).")
    exit(1)
}
print("An outside package signed in as \(user.username ?? user.id).")
