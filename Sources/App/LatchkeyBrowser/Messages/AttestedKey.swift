import LatchkeySupport

/// The parts of an attestation object that a page is also given on their own. Judging them is the site's job.
struct AttestedKey {
    static let es256: Int64 = -7
    /// The RP ID hash, the flags, the counter and the AAGUID.
    private static let bytesBeforeCredential = 32 + 1 + 4 + 16

    let authenticatorData: Data
    let algorithm: Int64
    /// A SubjectPublicKeyInfo, if the key is P-256.
    let publicKey: Data?

    init?(attestationObject: Data) {
        var object = ArraySlice(attestationObject)
        guard let data = (try? CBOR(from: &object))?["authData"]?.bytes else { return nil }
        let credential = ArraySlice(data).dropFirst(Self.bytesBeforeCredential)
        let idLength = credential.prefix(2).reduce(0) { $0 << 8 | Int($1) }
        var rest = credential.dropFirst(2 + idLength)
        guard let key = try? CBOR(from: &rest), let algorithm = key[3]?.integer else { return nil }
        authenticatorData = data
        self.algorithm = algorithm
        if algorithm == Self.es256, key[-1]?.integer == 1, let x = key[-2]?.bytes, let y = key[-3]?.bytes,
            x.count == 32, y.count == 32
        {
            publicKey = DERWriting.subjectPublicKeyInfo(p256Point: Data([4]) + x + y)
        } else {
            publicKey = nil
        }
    }
}
