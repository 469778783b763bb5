import LatchkeyCore
import LatchkeyFiles

/// A file's rows, whether it is CSV or JSON, with the operator's `--ignore` and `--map` applied.
struct RowSource {
    private struct Column {
        let written: String
        /// Empty for a column that has no name, and nil for one that is not read.
        let name: String?
        /// For `app_metadata.plan` or `identities[1].provider`, where in that field the cell goes.
        var path: [String] = []
    }

    /// How databases write an empty cell.
    private static let nulls: Set = ["NULL", "null", "\\N"]
    /// The fields that a spreadsheet spreads over several columns.
    private static let spread: Set = ["custom", "appmetadata", "usermetadata", "identities", "multifactor"]
    private static let pathLimit = 8

    private var json: JSONRecords?
    private var csv: CSVReader?
    private var columns: [Column] = []
    private var shortestRow = 0
    private let options: UserImport.Options

    var bytesRead: Int { json?.text.bytesRead ?? csv?.text.bytesRead ?? 0 }
    var percentRead: Int? { json?.text.percentRead ?? csv?.text.percentRead }

    init(_ given: TextStream, _ options: UserImport.Options) throws {
        self.options = options
        var text = given
        guard let first = try text.nextVisible() else { throw FileFault("It is empty.") }
        if first == UInt8(ascii: "{") || first == UInt8(ascii: "[") {
            json = try JSONRecords(text)
        } else if let found = try CSVReader.findingHeader(in: given, score: { Self.score($0, options) }) {
            (csv, columns) = (found.reader, found.header.cells.map { Self.column($0, options) })
            shortestRow = columns.lastIndex { $0.name != "" }.map { $0 + 1 } ?? 0
            try requireNoRepeat(onLine: found.header.line)
        } else if let reader = CSVReader(headless: given, isFirstRow: FirebaseExport.isRow) {
            (csv, shortestRow) = (reader, FirebaseExport.shortestRow)
            columns = FirebaseExport.header.map {
                $0.map { Self.column($0, options) } ?? Column(written: "", name: nil)
            }
        } else {
            throw FileFault(
                "None of its first 20 rows is a header with an `id` column. If that has another name, add --map NAME=id."
            )
        }
    }

    /// The names as the file has them.
    func written(_ names: [String]) -> [String] {
        names.map { name in columns.first { $0.name == name }?.written ?? name }
    }

    mutating func next() throws -> (line: Int, fields: Result<Fields, any Error>)? {
        if let (line, bytes) = try json?.next() { return (line, Result { try fields(in: bytes) }) }
        while let row = try csv?.next() {
            // Files that were joined end to end repeat their header.
            if !row.cells.elementsEqual(columns.lazy.map(\.written)) {
                return (row.line, Result { try fields(in: row) })
            }
        }
        return nil
    }

    private static func score(_ cells: [String], _ options: UserImport.Options) -> Int {
        let names = cells.compactMap { column($0, options).name }
        let hasID = names.contains { OwnColumns.ids.contains($0) || $0 == "localid" || $0 == "sub" }
        return hasID ? 1 + names.count(where: OwnColumns.all.contains) : 0
    }

    private static func column(_ written: String, _ options: UserImport.Options) -> Column {
        let whole = Fields.name(written)
        guard !options.ignored.contains(whole) else { return Column(written: written, name: nil) }
        let meant = options.mapped[whole] ?? written
        let parts = meant.split(maxSplits: pathLimit) { ".[]".contains($0) }.map(String.init)
        guard parts.count > 1, let root = parts.first.map(Fields.name), spread.contains(root) else {
            return Column(written: written, name: Fields.name(meant))
        }
        return Column(
            written: written, name: options.ignored.contains(root) ? nil : root, path: Array(parts.dropFirst()))
    }

    private func requireNoRepeat(onLine line: Int) throws {
        var seen: Set<[String]> = []
        for column in columns {
            guard let name = column.name, !name.isEmpty, !seen.insert([name] + column.path).inserted else { continue }
            throw FileFault("Line \(line) has the column `\(column.written)` twice.")
        }
    }

    private func fields(in bytes: Data) throws -> Fields {
        do {
            var fields = try Fields(JSON.decode([String: JSONValue].self, from: bytes))
            for name in options.ignored { fields.values[name] = nil }
            let moved = options.mapped.keys.sorted().compactMap { name in
                fields.values.removeValue(forKey: name).map { (Self.column(name, options), $0) }
            }
            for (column, value) in moved { Self.put(value, in: column, of: &fields.values) }
            return fields
        } catch let fault as JSON.Fault {
            throw Refusal.invalid("It is not one JSON object: \(fault).")
        }
    }

    private func fields(in row: CSVReader.Row) throws -> Fields {
        if let fault = row.fault { throw Refusal.invalid("The row \(fault).") }
        guard row.cells.count >= shortestRow, row.cells.dropFirst(columns.count).allSatisfy(\.isEmpty) else {
            throw Refusal.invalid("The row has \(row.cells.count) cells, and the header has \(shortestRow).")
        }
        var values: [String: JSONValue] = Dictionary(minimumCapacity: columns.count)
        for (column, cell) in zip(columns, row.cells) {
            guard column.name != "" || cell.isEmpty else {
                throw Refusal.invalid("The row has a value in a column with no name.")
            }
            Self.put(.string(cell.utf8.count <= 4 && Self.nulls.contains(cell) ? "" : cell), in: column, of: &values)
        }
        return Fields(cells: values)
    }

    private static func put(_ value: JSONValue, in column: Column, of values: inout [String: JSONValue]) {
        guard let name = column.name, !name.isEmpty else { return }
        if column.path.isEmpty {
            values[name] = value
        } else {
            values[name] = value == "" ? values[name] ?? "" : placing(value, at: column.path[...], in: values[name])
        }
    }

    private static func placing(_ value: JSONValue, at path: ArraySlice<String>, in whole: JSONValue?) -> JSONValue {
        guard let step = path.first else { return value }
        if let index = Int(step), (0..<100).contains(index) {
            var items: [JSONValue] = if case .array(let items)? = whole { items } else { [] }
            while items.count <= index { items.append([:]) }
            items[index] = placing(value, at: path.dropFirst(), in: items[index])
            return .array(items)
        }
        var members: [String: JSONValue] = if case .object(let members)? = whole { members } else { [:] }
        members[step] = placing(value, at: path.dropFirst(), in: members[step])
        return .object(members)
    }
}
