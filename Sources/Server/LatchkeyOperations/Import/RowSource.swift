import LatchkeyCore
import LatchkeyFiles

/// A file's rows, whether it is CSV or JSON.
struct RowSource {
    private var json: JSONRecords?
    private var csv: CSVReader?
    private var header: [String] = []
    private var names: [String] = []
    private let ignored: Set<String>

    var bytesRead: Int { json?.text.bytesRead ?? csv?.text.bytesRead ?? 0 }
    var percentRead: Int? { json?.text.percentRead ?? csv?.text.percentRead }

    init(_ given: TextStream, ignoring ignored: Set<String>) throws {
        self.ignored = ignored
        var text = given
        guard let first = try text.nextVisible() else { throw FileFault("It is empty.") }
        guard first != UInt8(ascii: "{"), first != UInt8(ascii: "[") else {
            json = try JSONRecords(text)
            return
        }
        let found = try CSVReader.findingHeader(in: given) { cells in
            let names = cells.map(Fields.name)
            return names.contains(where: SourceFormat.idNames.contains)
                ? 1 + names.count(where: SourceFormat.ownNames.contains) : 0
        }
        guard let found else {
            throw FileFault(
                "None of its first 20 rows is a header with an `id` column. Firebase's CSV has no header and lacks fields: "
                    + "export a .json file from there.")
        }
        (csv, header, names) = (found.reader, found.header.cells, found.header.cells.map(Fields.name))
        let used = names.filter { !$0.isEmpty && !ignored.contains($0) }
        if let repeated = zip(header, names).first(where: { column in used.count { $0 == column.1 } > 1 }) {
            throw FileFault("Line \(found.header.line) has the column `\(repeated.0)` twice.")
        }
    }

    /// Refuses a CSV file that has a column which `reader` would not read.
    func checkColumns(for reader: RowReader) throws {
        guard let name = reader.unknownName(among: names.filter { !$0.isEmpty }),
            let written = zip(header, names).first(where: { $1 == name })?.0
        else { return }
        throw FileFault(
            "The column `\(written)` is not of \(reader.format.rawValue)'s format. Give it a name from docs/moving-in.md, or add --ignore '\(written)'."
        )
    }

    mutating func next() throws -> (line: Int, fields: Result<Fields, any Error>)? {
        if let (line, bytes) = try json?.next() { return (line, Result { try fields(in: bytes) }) }
        while let row = try csv?.next() {
            // Files that were joined end to end repeat their header.
            if row.cells != header { return (row.line, Result { try fields(in: row) }) }
        }
        return nil
    }

    private func fields(in bytes: Data) throws -> Fields {
        do {
            var fields = try Fields(JSON.decode([String: JSONValue].self, from: bytes))
            for name in ignored { fields.values[name] = nil }
            return fields
        } catch let fault as JSON.Fault {
            throw Refusal.invalid("It is not one JSON object: \(fault).")
        }
    }

    private func fields(in row: CSVReader.Row) throws -> Fields {
        if let fault = row.fault { throw Refusal.invalid("The row \(fault).") }
        let named = names.lastIndex { !$0.isEmpty }.map { $0 + 1 } ?? 0
        guard row.cells.count >= named, row.cells.dropFirst(names.count).allSatisfy(\.isEmpty) else {
            throw Refusal.invalid("The row has \(row.cells.count) cells, and the header has \(named).")
        }
        var values: [String: JSONValue] = Dictionary(minimumCapacity: names.count)
        for (name, cell) in zip(names, row.cells) where !ignored.contains(name) {
            guard !name.isEmpty || cell.isEmpty else {
                throw Refusal.invalid("The row has a value in a column with no name.")
            }
            values[name] = .string(cell)
        }
        return Fields(cells: values)
    }
}
