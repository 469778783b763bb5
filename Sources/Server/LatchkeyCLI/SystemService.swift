import LatchkeyRouting

#if canImport(Glibc)
import Glibc
#else
import Darwin
#endif

/// The service that a package has installed. It lets `sudo latchkey …` act on the service's folder, as its user.
struct SystemService: Sendable {
    let folder: DataFolder

    /// A package names the folder in a file under its own prefix, so a build in a checkout never finds that file.
    static let installed: SystemService? = {
        guard let program = try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/exe") else {
            return nil
        }
        let prefix = URL(fileURLWithPath: program).deletingLastPathComponent().deletingLastPathComponent()
        guard let text = try? Data(contentsOf: prefix.appendingPathComponent("share/latchkey/data-folder")) else {
            return nil
        }
        return SystemService(folder: DataFolder(path: String(decoding: text, as: UTF8.self).trimmed))
    }()

    private static let assumedUser = Locked<String?>(nil)

    /// Explains to someone who typed `sudo` why a file was refused all the same.
    static var adviceOnPermissions: String? {
        assumedUser.value.map {
            "This command runs as \($0), the service's user. Use a place that \($0) can reach, such as /var/tmp. "
                + "A backup or an export can also go to standard output: `sudo latchkey backup - > FILE`."
        }
    }

    /// If `used` belongs to the service's user, becomes that user in every thread but the main one.
    ///
    /// That one stays root and idle: `dispatch_main` has begun to end it, so glibc's `setuid` passes it over.
    /// Files that are already open stay readable, so a command opens its input first.
    func becomeUser(toUse used: DataFolder) throws {
        guard let owner = Self.owner(of: folder), owner != 0, Self.owner(of: used) == owner, geteuid() != owner else {
            return
        }
        guard geteuid() == 0 else {
            throw StartError("\(used.path) belongs to the service's user.", fix: "Run this command with `sudo`.")
        }
        guard let user = getpwuid(owner)?.pointee else { return }
        let (name, group) = (String(cString: user.pw_name), user.pw_gid)
        guard initgroups(name, numericCast(group)) == 0, setgid(group) == 0, setuid(owner) == 0 else {
            throw StartError(
                "This command cannot become \(name): \(String(cString: strerror(errno))).",
                fix: "Run it with `sudo -u \(name)`.")
        }
        // libpq looks for certificates and .pgpass there, and the unit sets the same.
        setenv("HOME", folder.path, 1)
        Self.assumedUser.withLock { $0 = name }
    }

    /// Throws if this process became the service's user, since a server must not keep a thread that is root.
    static func requireStartAsUser() throws {
        guard let name = assumedUser.value else { return }
        throw StartError(
            "The server must be started as \(name), and not as root.",
            fix: "Run `sudo systemctl start latchkey`, or run this command with `sudo -u \(name)`.")
    }

    /// Throws if giving up root has put the file out of reach.
    static func requireAccess(to path: String) throws {
        guard let advice = adviceOnPermissions, access(path, R_OK) != 0, errno == EACCES else { return }
        throw StartError("\(path) cannot be read.", fix: advice)
    }

    private static func owner(of folder: DataFolder) -> uid_t? {
        var status = stat()
        return stat(folder.path, &status) == 0 ? status.st_uid : nil
    }
}
