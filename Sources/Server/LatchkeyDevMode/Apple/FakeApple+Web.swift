import LatchkeyHTTP
import LatchkeyWire

/// Apple's page in a browser. Unlike Apple, it takes a return address on localhost, and offers only `form_post`.
extension FakeApple {
    func authorizePage(_ request: HTTPRequest, at now: Timestamp) async throws -> HTTPResponse {
        let query = request.query
        guard query["client_id"] == web.clientID else { throw Denial(code: "invalid_client") }
        let scopes = query["scope"]?.split(separator: " ").map(String.init) ?? []
        guard scopes.allSatisfy(["name", "email"].contains) else { throw Denial(code: "invalid_scope") }
        guard query["redirect_uri"] == web.redirectURI, ["code", "code id_token"].contains(query["response_type"]),
            query["response_mode"] == "form_post"
        else { throw Denial(code: "invalid_request") }
        guard request.method == "POST" else { return Self.page(Self.consentForm) }
        let typed = try Self.form(in: request)
        var answer = [("state", query["state"])]
        if typed["cancel"] != nil {
            answer.append(("error", "user_cancelled_authorize"))
        } else {
            let granted = try await authorize(
                FakeAppleAuthorizationRequest(
                    account: typed["account"] ?? "", clientId: web.clientID, nonce: query["nonce"], scopes: scopes,
                    hidesEmail: typed["hidesEmail"] != nil), redirectURI: web.redirectURI, at: now)
            let name: JSONValue = [
                "firstName": .string(typed["firstName"] ?? ""), "lastName": .string(typed["lastName"] ?? ""),
            ]
            let user = ["name": scopes.contains("name") ? name : nil, "email": granted.email.map(JSONValue.string)]
                .compactMapValues { $0 }
            answer += [
                ("code", granted.authorizationCode),
                ("id_token", query["response_type"] == "code" ? nil : granted.identityToken),
                ("user", granted.isFirstConsent && !user.isEmpty ? String(utf8: try JSON.encode(user)) : nil),
            ]
        }
        let inputs = answer.compactMap { name, value in
            value.map { #"<input type="hidden" name="\#(name)" value="\#($0.escapedForHTML)">"# }
        }
        return Self.page(
            #"<form method="post" action="\#(web.redirectURI.escapedForHTML)">\#(inputs.joined())</form>"#
                + "<script>document.forms[0].submit()</script>")
    }

    private static let consentForm = """
        <form method="post">
        <p>This stands in for Apple while Latchkey runs with --dev. Any address will do.</p>
        <p><label>Apple Account <input name="account" type="email" value="ada@example.com" required></label></p>
        <p><label>First name <input name="firstName" value="Ada"></label></p>
        <p><label>Last name <input name="lastName" value="Lovelace"></label></p>
        <p><label><input name="hidesEmail" type="checkbox"> Hide my email</label></p>
        <p><button>Continue</button> <button name="cancel" formnovalidate>Cancel</button></p>
        </form>
        """

    private static func page(_ content: String) -> HTTPResponse {
        let html = """
            <!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Fake Apple</title>
            <link rel="icon" href="data:,">
            <body style="font-family: system-ui; max-width: 24rem; margin: 2rem auto; padding: 1rem"><h1>Fake Apple</h1>\(content)
            """
        return HTTPResponse(
            status: 200, headers: [("Content-Type", "text/html; charset=utf-8"), ("X-Frame-Options", "DENY")],
            body: Data(html.utf8))
    }
}
