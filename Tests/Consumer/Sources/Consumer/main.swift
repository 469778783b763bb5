import LatchkeyKit
import LatchkeyTesting
import LatchkeyUI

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
