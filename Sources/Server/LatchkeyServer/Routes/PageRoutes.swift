import LatchkeyFlows
import LatchkeyHTTP
import LatchkeyWire

extension Router {
    private static let assetTypes = [
        "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8", "svg": "image/svg+xml",
    ]

    mutating func addPages(_ settings: Settings) {
        let pages = [
            "GET /": Page(settings.isStandalone ? "sign-in.html" : "unavailable.html", settings),
            "GET /account": Page(settings.isStandalone ? "account.html" : "unavailable.html", settings),
            // Authsignal's browser SDK shows this one in a frame.
            "GET /challenge": Page(
                script: "challenge.js", title: "Confirm that it’s you", settings, framedBy: settings.webOrigins),
            "GET /link": Page(script: "link.js", title: "Was this you?", settings),
        ]
        for (line, page) in pages { add(.site, line) { _ in try page() } }
        add(.site, "GET /assets/{name}") { call in
            let name = try call.parameter("name")
            guard let text = EmbeddedPages.files[name],
                let type = name.split(separator: ".").last.flatMap({ Self.assetTypes[String($0)] })
            else { throw Refusal(.notFound, "There is no such file.") }
            return HTTPResponse(
                status: 200, headers: [("Content-Type", type), ("Cache-Control", "no-cache")], body: Data(text.utf8))
        }
    }
}
