import LatchkeyClient
import LatchkeyWire

/// A server that runs with `--dev` on this machine.
struct DevServer: Sendable {
    let url: URL
    let transport: any Transport

    func get<Reply: Decodable>(_ path: String, query: [(String, String?)]) async throws(LatchkeyError) -> Reply {
        let address = FormEncoding.url(url.appendingPathComponent(path).absoluteString, adding: query)
        guard let target = URL(string: address) else { throw absent }
        return try await reply(to: URLRequest(url: target))
    }

    func post<Reply: Decodable>(_ path: String, _ body: some Encodable) async throws(LatchkeyError) -> Reply {
        var request = URLRequest(url: url.appendingPathComponent(path))
        request.httpMethod = "POST"
        request.httpBody = try? JSON.encode(body)
        request.setValue("application/json", forHTTPHeaderField: "Content-Type")
        return try await reply(to: request)
    }

    private func reply<Reply: Decodable>(to request: URLRequest) async throws(LatchkeyError) -> Reply {
        let (data, response): (Data, HTTPURLResponse)
        do { (data, response) = try await transport.send(request) } catch { throw LatchkeyError(error) }
        if response.statusCode == 200, let reply = try? JSON.decode(Reply.self, from: data) { return reply }
        guard response.statusCode != 404, let refusal = try? JSON.decode(ErrorBody.self, from: data) else {
            throw absent
        }
        throw LatchkeyError(.init(refusal.error), refusal.errorDescription)
    }

    private var absent: LatchkeyError {
        LatchkeyError(
            .invalidConfiguration, "No development server answers at \(url).",
            fix: "Start the server on this machine with `latchkey serve --dev`, and name it as localhost.")
    }
}
