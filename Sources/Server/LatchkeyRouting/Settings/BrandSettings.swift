import LatchkeyCore

/// Reads the setting `brand`, which docs/reference/branding.md describes.
extension Brand {
    private static let largestFile = 256 << 10

    init(_ values: SettingValues<Setting>, in folder: DataFolder, servedAt url: String, otherwiseCalled name: String)
        throws
    {
        let given = try values.object(.brand)
        let members = try SettingNode(
            .object(given.filter { $0.value != .null }), of: Setting.brand, page: "reference/branding.md"
        )
        .object(allowing: [
            "name", "logo", "darkLogo", "accentColor", "cornerRadius", "stylesheet", "termsUrl", "privacyUrl",
            "legalUrl",
            "supportUrl",
        ])
        self.init(name: try members["name"]?.text() ?? name)
        isDefault = members.isEmpty
        if let dark = members["darkLogo"], members["logo"] == nil { throw dark.wrong("beside a `logo`") }
        logos = try [("logo", "logo"), ("darkLogo", "logo-dark")].compactMap { member, stem in
            try members[member].map { try Self.logo($0, servedAs: stem, in: folder) }
        }
        let addresses = logos.map { "\(url)/assets/\($0.name)" }
        (summary.logoUrl, summary.darkLogoUrl) = (addresses.first, addresses.dropFirst().first)
        accent = try members["accentColor"].map { node in
            guard let colour = node.value.string.flatMap({ Colour(hex: $0.trimmed) }) else {
                throw node.wrong("a colour such as #0a7d5a")
            }
            return colour
        }
        summary.accentColor = accent?.hex
        summary.cornerRadius = try members["cornerRadius"].map { node in
            let pixels =
                if case .integer(let number) = node.value { Int(clamping: number) } else {
                    node.value.string.flatMap { Int($0.replacing("px", with: "").trimmed) }
                }
            guard let pixels, (0...24).contains(pixels) else {
                throw node.wrong("a whole number of pixels, from 0 to 24")
            }
            return pixels
        }
        stylesheet = try members["stylesheet"].map { node in
            guard let text = SettingsFile.text(of: try Self.file(node, in: folder)) else {
                throw node.wrong("a file of text")
            }
            return text
        }
        summary.termsUrl =
            try members["termsUrl"].map(Self.link) ?? values.value(.termsUrl, expected: "an https URL", Field.httpsURL)
        summary.privacyUrl =
            try members["privacyUrl"].map(Self.link)
            ?? values.value(.privacyUrl, expected: "an https URL", Field.httpsURL)
        summary.legalUrl = try members["legalUrl"].map(Self.link)
        summary.supportUrl = try members["supportUrl"].map { node in
            try node.value.string.flatMap { $0.contains("/") ? nil : EmailAddress($0) }.map { "mailto:\($0.text)" }
                ?? Self.link(node)
        }
    }

    private static func link(_ node: SettingNode) throws -> String {
        guard let url = Field.httpsURL(node.value.string) else { throw node.wrong("an https URL") }
        return url
    }

    private static func logo(_ node: SettingNode, servedAs stem: String, in folder: DataFolder) throws -> Logo {
        let ending = String(try node.text().lowercased().split(separator: ".").last ?? "")
        guard let type = Logo.types[ending] else { throw node.wrong("the name of a .png, .jpg, .webp or .svg file") }
        return Logo(name: "\(stem).\(ending)", type: type, data: try file(node, in: folder))
    }

    private static func file(_ node: SettingNode, in folder: DataFolder) throws -> Data {
        guard let data = folder.regularFile(try node.text()), (1...largestFile).contains(data.count) else {
            throw node.wrong("a file of at most 256 KiB that can be read. A relative path starts at the data folder")
        }
        // A copy, since a mapped file that someone shortens would crash its reader.
        return Data(Array(data))
    }
}
