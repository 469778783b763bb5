import LatchkeyCrypto
import LatchkeyWire

/// Sign in with Apple, for `--dev`: Apple's endpoints, the device's side of them, and what a person can do at Apple.
///
/// It shares no code with the server's side, and remembers in a file, so that a restart withdraws no one's consent.
package struct FakeApple: Sendable {
    /// A key that a team has registered.
    package struct TeamKey: Sendable {
        package let teamID: String
        package let id: String
        package let key: P256PrivateKey

        package init(teamID: String, id: String, key: P256PrivateKey) {
            self.teamID = teamID
            self.id = id
            self.key = key
        }

        /// The key that the fake knows for any team, so that no developer account is needed. It is no secret.
        package static func builtIn(for teamID: String) throws -> TeamKey {
            let scalar = try HashFunction.sha256.hash(Data("fake Apple:\(teamID)".utf8))
            return TeamKey(teamID: teamID, id: "FAKEKEY001", key: try P256PrivateKey(scalar: scalar))
        }
    }

    /// A request to the fake's own routes that cannot be followed.
    package struct Mistake: Error {
        package let description: String
    }

    static let issuer = "https://appleid.apple.com"
    /// Nodes in one process may share the file.
    private static let turn = Locked(())

    let teamKey: TeamKey
    let web: (clientID: String, redirectURI: String)
    let randomness = Randomness.system
    private let file: String

    package init(file: String, teamKey: TeamKey, web: (clientID: String, redirectURI: String)) {
        self.file = file
        self.teamKey = teamKey
        self.web = web
    }

    /// One step, whose changes are kept unless it throws.
    func change<Value: Sendable>(at now: Timestamp, addingKey: Bool = false, _ body: (inout World) throws -> Value)
        async throws
        -> Value
    {
        let needsKey = try addingKey || Self.turn.withLock { _ in try load().keys.isEmpty }
        let key = needsKey ? try await RSAPrivateKey.generate() : nil
        return try Self.turn.withLock { _ in
            var world = try load()
            let before = world
            if let key, addingKey || world.keys.isEmpty {
                world.keys = (world.keys + [World.Key(id: randomness.bytes(5).hex, der: key.der)]).suffix(3)
            }
            world.grants = world.grants.filter { $0.value.expiresAt.map { now < $0 } ?? true }
            let value = try body(&world)
            if world != before { try JSON.encode(world).write(to: URL(fileURLWithPath: file), options: .atomic) }
            return value
        }
    }

    private func load() throws -> World {
        guard FileManager.default.fileExists(atPath: file) else { return World(firstTeam: teamKey.teamID) }
        guard let world = try? JSONDecoder().decode(World.self, from: Data(contentsOf: URL(fileURLWithPath: file)))
        else {
            throw Mistake(description: "\(file) cannot be read. Delete it to start the fake Apple afresh.")
        }
        guard world.transfer == nil else { return world }
        var current = world
        current.firstTeam = teamKey.teamID
        return current
    }
}
