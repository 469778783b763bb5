import Foundation
import LatchkeyBackend

// Names that the examples in docs/guides/backend.md may use without declaring them. This is only ever type-checked.

private func given<Value>() -> Value { preconditionFailure() }

var latchkey: LatchkeyAPI { given() }
var user: LatchkeyAPI.User { given() }
var headers: [String: String] { given() }
var body: Data { given() }
var secretKey: String { given() }
var userID: String { given() }
var clientAddress: String { given() }
var proof: String { given() }
var token: String { given() }

func setIfAbsent(_ key: String, seconds: Int64) async throws -> Bool { given() }
func eraseNotes(of userID: String) async throws {}
