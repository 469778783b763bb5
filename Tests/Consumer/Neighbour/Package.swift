// swift-tools-version: 6.2
import PackageDescription

// Another of the app's packages. A target's name must be unique among them all, and GRDB 6 has a `CSQLite`.
let package = Package(
    name: "Neighbour",
    products: [.library(name: "CSQLite", targets: ["CSQLite"]), .library(name: "CZlib", targets: ["CZlib"])],
    targets: [.systemLibrary(name: "CSQLite"), .systemLibrary(name: "CZlib")]
)
