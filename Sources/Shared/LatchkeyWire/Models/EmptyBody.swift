/// `{}`
package struct EmptyBody: Codable, Equatable, Sendable {
    package init() {}
}
