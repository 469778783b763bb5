import LatchkeyClient
import LatchkeySimulation

/// The browser follows redirects and keeps cookies, and runs no script. At the first page that waits for the person,
/// they submit it as it is unless told otherwise.
extension SimulatedDevice {
    /// Posts these fields to the next page's own address. The development server's fake provider takes `email`.
    public func submitNextWebPage(_ fields: [String: String]) { virtual.web.willAnswerNextPage(.submit(fields)) }

    /// Closes the browser at the next page.
    public func closeNextWebPage() { virtual.web.willAnswerNextPage(.close) }

    /// Every address that the browser has loaded or handed to the app, oldest first.
    public var webHistory: [URL] { virtual.web.visited }
}
