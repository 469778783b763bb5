import LatchkeyCore

extension Catalogue {
    private static let mostFiles = 100

    /// With the team's files, from the folder that the setting `languages` names.
    static func read(_ values: SettingValues<Setting>, in folder: DataFolder) throws -> Catalogue {
        guard let given = try values.value(.languages, expected: "a folder", { $0 }) else { return Catalogue() }
        let path = given.hasPrefix("/") ? given : folder.path(of: given)
        // Finder, editors and Kubernetes all leave hidden files.
        guard let names = try? FileManager.default.contentsOfDirectory(atPath: path).filter({ !$0.hasPrefix(".") }),
            names.count <= mostFiles
        else { throw values.wrong(.languages, expected: "a folder that can be read, with at most \(mostFiles) files") }
        var own: [String: Phrases] = [:]
        for name in names.sorted() {
            func unusable(_ reason: String) -> StartError {
                StartError("\(path)/\(name) cannot be used: \(reason).", fix: "See docs/guides/languages.md.")
            }
            let tag = String(name.dropLast(".json".count)).replacing("_", with: "-")
            guard name.lowercased().hasSuffix(".json"), LanguageTags.isWellFormed(tag) else {
                throw unusable("its name must be a language's tag and .json, such as sv.json or pt-PT.json")
            }
            guard !own.keys.contains(where: { $0.lowercased() == tag.lowercased() }) else {
                throw unusable("another file is for the same language")
            }
            guard let data = folder.regularFile("\(given)/\(name)") else { throw unusable("it cannot be read") }
            do {
                own[tag] = try checked(SettingsFile.members(of: data, refusing: unusable))
            } catch let fault as Fault {
                throw unusable(fault.problem)
            }
        }
        return Catalogue(own: own)
    }
}
