// swift-tools-version: 6.2
import PackageDescription

// Someone else's package. `scripts/check-consumer` builds it outside the checkout.
let products = ["LatchkeyKit", "LatchkeyTesting", "LatchkeyUI"]

let package = Package(
    name: "Consumer",
    platforms: [.macOS("14.4")],
    dependencies: [
        .package(url: Context.environment["CONSUMER_DEPENDENCY_URL"] ?? "", from: "1.0.0"),
        .package(path: "Neighbour"),
    ],
    targets: [
        .executableTarget(
            name: "Consumer",
            dependencies: products.map { .product(name: $0, package: "latchkey") }
                + ["CSQLite", "CZlib"].map { .product(name: $0, package: "Neighbour") })
    ]
)
