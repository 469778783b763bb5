import LatchkeyCrypto
import LatchkeySupport
import Testing

/// The known answers are from Python's hashlib, hmac and cryptography.
struct SecretKeyTests {
    let key: SecretKey
    let message = Data("secret".utf8)
    let context = Data("row 1".utf8)

    init() throws { key = try SecretKey(Data(0..<32)) }

    @Test func opensWhatAnotherLibrarySealed() throws {
        let sealed = try #require(Data(hex: "000102030405060708090a0b3467b569a0911e2eb1bf2effbad4233e2cab33fabadd"))
        #expect(try key.open(sealed, context: context) == message)
    }

    @Test(arguments: [0, 1, 16, 17, 5000], [0, 9])
    func sealingRoundTripsAndNeverRepeats(length: Int, contextLength: Int) throws {
        let (plaintext, context) = (Data(repeating: 7, count: length), Data(count: contextLength))
        let sealed = try key.seal(plaintext, context: context)
        #expect(sealed.count == length + 28)
        #expect(try key.open((Data([0]) + sealed).dropFirst(), context: context) == plaintext)
        #expect(try key.seal(plaintext, context: context) != sealed)
    }

    @Test func anyChangeKeepsItShut() throws {
        let sealed = try key.seal(message, context: context)
        for index in sealed.indices {
            var changed = sealed
            changed[index] ^= 1
            #expect(throws: CryptoError.cannotOpen) { try key.open(changed, context: context) }
            #expect(throws: CryptoError.cannotOpen) { try key.open(sealed.prefix(index), context: context) }
        }
        #expect(throws: CryptoError.cannotOpen) { try key.open(sealed, context: Data("row 2".utf8)) }
        #expect(throws: CryptoError.cannotOpen) { try key.derived(for: "other").open(sealed, context: context) }
    }

    @Test(arguments: [0, 31, 33])
    func wrongLengthIsNotAKey(length: Int) {
        #expect(throws: CryptoError.invalidKey) { try SecretKey(Data(count: length)) }
    }

    @Test func derivedKeysDependOnThePurpose() throws {
        let codes = try ["a", "a", "b"].map { try key.derived(for: $0).authenticationCode(for: message) }
        #expect(codes[0] == codes[1] && codes[0] != codes[2])
    }

    @Test func hashesAndCodesAreTheStandardOnes() throws {
        let abc = Data("abc".utf8)
        let digests = try HashFunction.allCases.map { try $0.hash(abc) }
        #expect(digests.map(\.count) == [20, 32, 48, 64])
        #expect(
            digests.map { $0.prefix(8).hex } == [
                "a9993e364706816a", "ba7816bf8f01cfea", "cb00753f45a35e8b", "ddaf35a193617aba",
            ])
        #expect(try key.authenticationCode(for: abc).prefix(8).hex == "f0133729c4163ded")
        #expect(try HashFunction.sha256.hmac(Data(), key: Data()).prefix(8).hex == "b613679a0814d9ec")
    }

    @Test func comparisonNeedsTheSameLengthAndBytes() {
        #expect(constantTimeEquals(message, (context + message).suffix(6)) && constantTimeEquals(Data(), Data()))
        #expect(!constantTimeEquals(message, message.dropLast()) && !constantTimeEquals(message, Data("secreT".utf8)))
    }

    @Test func printingHidesSecrets() throws {
        for secret in [key, try P256PrivateKey(scalar: Data(1...32))] as [Any] {
            #expect(String(reflecting: secret).hasSuffix("(hidden)") && Mirror(reflecting: secret).children.isEmpty)
        }
    }
}
