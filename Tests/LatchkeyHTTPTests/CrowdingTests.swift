import LatchkeySupport
import Testing

@testable import LatchkeyHTTP

extension ListenerTests {
    /// Each thread chooses among its own connections, so these use one.
    struct Crowds {
        private static let body = String(repeating: "x", count: 900)
        /// Room for two requests with that body, and not for three.
        private let tight = HTTPLimits {
            ($0.targetBytes, $0.headerBytes, $0.bodyBytes) = (100, 200, 1000)
            ($0.smallRequestBytes, $0.largeRequestMemory) = (200, 2200)
        }

        /// Returns once the server has read the head. The body's last byte is never sent.
        private func slowSender(to listener: HTTPListener) async throws -> Client {
            let client = try Client(port: listener.port)
            let start = post("Content-Length: \(Self.body.count + 1)", "Expect: 100-continue")
            #expect(try await client.exchange(start).status == 100)
            await client.send(Self.body)
            return client
        }

        @Test(arguments: Mode.allCases)
        func newcomerReplacesTheClientThatHasBeenWaitedForLongest(mode: Mode) async throws {
            try await withListener(mode, limits: HTTPLimits { $0.connections = 3 }, threads: 1, handler: echo) {
                listener in
                let (busy, idle) = (try Client(port: listener.port), try Client(port: listener.port))
                #expect(try await idle.exchange(get("/")).status == 200)
                let slow = try await slowSender(to: listener)
                #expect(try await busy.exchange(get("/")).status == 200)

                let first = try Client(port: listener.port)
                #expect(try await first.exchange(get("/")).status == 200)
                #expect(await idle.isClosed)
                #expect(try await Client(port: listener.port).exchange(get("/")).status == 200)
                #expect(try await slow.reply().text.contains("too many connections"))
                for client in [busy, first] { #expect(try await client.exchange(get("/")).status == 200) }
            }
        }

        @Test(arguments: Mode.allCases)
        func requestThatIsBeingHandledNeverGivesWay(mode: Mode) async throws {
            let (started, release) = (Event(), Event())
            try await withListener(mode, limits: HTTPLimits { $0.connections = 1 }, threads: 1) { request in
                await started.happen()
                await release.wait()
                return await echo(request)
            } test: { listener in
                let patient = try Client(port: listener.port)
                await patient.send(get("/"))
                await started.wait()
                #expect(try await Client(port: listener.port).reply().status == 503)
                await release.happen()
                #expect(try await patient.reply().status == 200)
            }
        }

        @Test(arguments: Mode.allCases)
        func oldestLargeRequestGivesWayWhenTheyHoldTooMuch(mode: Mode) async throws {
            try await withListener(mode, limits: tight, threads: 1, handler: echo) { listener in
                let small = try Client(port: listener.port)
                #expect(try await small.exchange(post("Content-Length: 1", "Expect: 100-continue")).status == 100)
                var senders: [Client] = []
                for _ in 0..<3 { senders.append(try await slowSender(to: listener)) }
                let refusal = try await senders.removeFirst().reply()
                #expect(refusal.status == 503 && refusal.text.contains("large requests"))
                for client in senders + [small] { #expect(try await client.exchange("!").status == 200) }
                // What was answered holds nothing.
                senders = [try await slowSender(to: listener), try await slowSender(to: listener)]
                for client in senders { #expect(try await client.exchange("!").status == 200) }
            }
        }

        @Test(arguments: Mode.allCases)
        func largeRequestsCountUntilAnsweredAndNeverKeepOutASmallOne(mode: Mode) async throws {
            let (started, release) = (["/0": Event(), "/1": Event()], Event())
            try await withListener(mode, limits: tight, threads: 1) { request in
                if let event = started["/" + request.segments.joined()] {
                    await event.happen()
                    await release.wait()
                }
                return await echo(request)
            } test: { listener in
                func large(_ path: String) -> String { head("POST", path, ["Content-Length: 900"]) + Self.body }
                var waiting: [Client] = []
                for (path, event) in started {
                    let client = try Client(port: listener.port)
                    await client.send(large(path))
                    await event.wait()
                    waiting.append(client)
                }
                #expect(try await Client(port: listener.port).exchange(large("/")).status == 503)
                #expect(try await Client(port: listener.port).exchange(get("/")).status == 200)
                await release.happen()
                for client in waiting { #expect(try await client.reply().text == Self.body) }
            }
        }
    }
}
