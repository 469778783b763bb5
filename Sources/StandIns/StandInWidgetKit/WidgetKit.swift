@_exported import StandInFoundation
import StandInSwiftUI

// For type-checking a widget. Nothing here schedules or shows one.

public protocol TimelineEntry {
    var date: Date { get }
}

public struct TimelineReloadPolicy: Sendable {
    public static let never = Self()

    public static func after(_ date: Date) -> TimelineReloadPolicy { Self() }
}

public struct Timeline<EntryType: TimelineEntry> {
    public let entries: [EntryType]
    public let policy: TimelineReloadPolicy

    public init(entries: [EntryType], policy: TimelineReloadPolicy) {
        self.entries = entries
        self.policy = policy
    }
}

public struct TimelineProviderContext {
    public let isPreview: Bool
}

public protocol TimelineProvider {
    associatedtype Entry: TimelineEntry
    typealias Context = TimelineProviderContext

    func placeholder(in context: Context) -> Entry
    func getSnapshot(in context: Context, completion: @escaping @Sendable (Entry) -> Void)
    func getTimeline(in context: Context, completion: @escaping @Sendable (Timeline<Entry>) -> Void)
}

public enum WidgetFamily: Sendable {
    case systemSmall, systemMedium, systemLarge
}

public struct StaticConfiguration<Content: View>: WidgetConfiguration {
    public init<Provider: TimelineProvider>(
        kind: String, provider: Provider, @ViewBuilder content: @escaping (Provider.Entry) -> Content
    ) {}
}

extension WidgetConfiguration {
    public func configurationDisplayName(_ displayNameKey: LocalizedStringKey) -> some WidgetConfiguration { self }
    public func description(_ descriptionKey: LocalizedStringKey) -> some WidgetConfiguration { self }
    public func supportedFamilies(_ families: [WidgetFamily]) -> some WidgetConfiguration { self }
}

extension Widget {
    public static func main() { _ = Self().body }
}

extension ContainerBackgroundPlacement {
    @available(iOS 17.0, macOS 14.0, *)
    public static let widget = ContainerBackgroundPlacement()
}

public final class WidgetCenter {
    public static var shared: WidgetCenter { WidgetCenter() }

    public func reloadAllTimelines() {}
}
