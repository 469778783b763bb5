extension JSONValue {
    /// Apple and some other providers write a flag as a Boolean or as text.
    var isTrue: Bool { self == true || self == "true" }
}
