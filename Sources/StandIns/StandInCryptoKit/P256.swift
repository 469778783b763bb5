import LatchkeyCrypto
import LatchkeySimulation
import StandInFoundation

public enum P256 {
    public enum Signing {
        public struct ECDSASignature {
            public let rawRepresentation: Data

            public init<D: DataProtocol>(rawRepresentation: D) throws {
                guard rawRepresentation.count == 64 else { throw CryptoKitError.incorrectParameterSize }
                self.rawRepresentation = Data(rawRepresentation)
            }

            public var derRepresentation: Data {
                infallible { try LatchkeyCrypto.ECDSASignature.der(fromRaw: rawRepresentation, on: .p256) }
            }
        }

        public struct PublicKey {
            public let x963Representation: Data

            public init<Bytes: ContiguousBytes>(x963Representation: Bytes) throws {
                self.x963Representation = x963Representation.copiedBytes
                _ = try VerifyingKey(point: self.x963Representation)
            }

            public var rawRepresentation: Data { Data(x963Representation.dropFirst()) }

            public func isValidSignature<D: DataProtocol>(_ signature: ECDSASignature, for data: D) -> Bool {
                infallible { try VerifyingKey(point: x963Representation) }
                    .isValid(signature: signature.rawRepresentation, of: Data(data), scheme: .ecdsaRaw(.sha256))
            }
        }

        public struct PrivateKey {
            private let key: VirtualKey

            public init(compactRepresentable: Bool = true) { key = .fresh() }
            public init<Bytes: ContiguousBytes>(rawRepresentation: Bytes) throws { key = try .read(rawRepresentation) }

            public var rawRepresentation: Data { key.scalar }
            public var publicKey: PublicKey { infallible { try PublicKey(x963Representation: key.publicPoint) } }

            public func signature<D: DataProtocol>(for data: D) throws -> ECDSASignature {
                try ECDSASignature(rawRepresentation: key.rawSignature(of: Data(data)))
            }
        }
    }

    public enum KeyAgreement {
        public struct PublicKey {
            public let x963Representation: Data

            public init<Bytes: ContiguousBytes>(x963Representation: Bytes) throws {
                self.x963Representation = try Signing.PublicKey(x963Representation: x963Representation)
                    .x963Representation
            }

            public var rawRepresentation: Data { Data(x963Representation.dropFirst()) }
        }

        public struct PrivateKey {
            private let key: VirtualKey

            public init(compactRepresentable: Bool = true) { key = .fresh() }
            public init<Bytes: ContiguousBytes>(rawRepresentation: Bytes) throws { key = try .read(rawRepresentation) }

            public var rawRepresentation: Data { key.scalar }
            public var publicKey: PublicKey { infallible { try PublicKey(x963Representation: key.publicPoint) } }

            public func sharedSecretFromKeyAgreement(with publicKeyShare: PublicKey) throws -> SharedSecret {
                SharedSecret(bytes: try key.sharedSecret(with: publicKeyShare.x963Representation))
            }
        }
    }
}

extension VirtualKey {
    fileprivate static func fresh() -> Self {
        infallible { try Self(randomness: VirtualProcess.current.device.randomness) }
    }

    fileprivate static func read(_ scalar: some ContiguousBytes) throws -> Self {
        do { return try Self(scalar: scalar.copiedBytes) } catch { throw CryptoKitError.incorrectKeySize }
    }
}

extension VerifyingKey {
    fileprivate init(point: Data) throws {
        guard point.count == 65, point.first == 4,
            let key = try? Self(.ec(.p256, x: Data(point.dropFirst().prefix(32)), y: Data(point.suffix(32))))
        else { throw CryptoKitError.incorrectParameterSize }
        self = key
    }
}
