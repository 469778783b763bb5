import Foundation
import PackagePlugin

/// Builds the files in the folders under a target's `Pages` into it, as `EmbeddedPages.files`.
@main
struct EmbedPages: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let folder = target.directoryURL.appending(path: "Pages")
        let pages = try contents(of: folder).flatMap(contents).sorted { $0.path < $1.path }
        // Every file is served under its name alone, so two of one name would hide each other.
        for (name, files) in Dictionary(grouping: pages, by: \.lastPathComponent) where files.count > 1 {
            Diagnostics.error("More than one folder under Pages has a file called \(name).")
        }
        let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedPages.swift")
        return [
            .buildCommand(
                displayName: "Embedding pages", executable: try context.tool(named: "PageEmbedder").url,
                arguments: [output.path] + pages.map(\.path), inputFiles: pages, outputFiles: [output])
        ]
    }

    private func contents(of folder: URL) throws -> [URL] {
        try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)
            .filter { !$0.lastPathComponent.hasPrefix(".") }
    }
}
