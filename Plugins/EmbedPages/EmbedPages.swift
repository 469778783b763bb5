import Foundation
import PackagePlugin

/// Builds the files in the folders under a target's `Pages` or `Lists` into it, as `EmbeddedPages.files` or
/// `EmbeddedLists.files`.
@main
struct EmbedPages: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        try contents(of: target.directoryURL).filter { ["Pages", "Lists"].contains($0.lastPathComponent) }.map {
            try command(embedding: $0, context: context)
        }
    }

    private func command(embedding folder: URL, context: PluginContext) throws -> Command {
        let pages = try contents(of: folder).flatMap(contents).sorted { $0.path < $1.path }
        // Every file is served under its name alone, so two of one name would hide each other.
        for (name, files) in Dictionary(grouping: pages, by: \.lastPathComponent) where files.count > 1 {
            Diagnostics.error("More than one folder under \(folder.lastPathComponent) has a file called \(name).")
        }
        let output = context.pluginWorkDirectoryURL.appending(path: "Embedded\(folder.lastPathComponent).swift")
        return .buildCommand(
            displayName: "Embedding \(folder.lastPathComponent)",
            executable: try context.tool(named: "PageEmbedder").url,
            arguments: [output.path] + pages.map(\.path), inputFiles: pages, outputFiles: [output])
    }

    private func contents(of folder: URL) throws -> [URL] {
        try FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)
            .filter { !$0.lastPathComponent.hasPrefix(".") }
    }
}
