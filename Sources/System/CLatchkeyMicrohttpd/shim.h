// Swift can call neither variadic functions nor macros, so these few calls are spelt out here.
#include <fcntl.h>
#include <microhttpd.h>
#include <pthread.h>
#include <signal.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>

/// Starts a daemon that has no thread and no listening socket. Every callback gets `context`.
static inline struct MHD_Daemon *latchkey_start_daemon(
    int use_epoll, size_t connection_memory, unsigned int connection_limit, void *context,
    MHD_NotifyConnectionCallback on_connection, void *(*on_target)(void *, const char *, struct MHD_Connection *),
    MHD_AccessHandlerCallback on_request, MHD_RequestCompletedCallback on_completion) {
    unsigned int flags = MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME | (use_epoll ? MHD_USE_EPOLL : 0);
    return MHD_start_daemon(
        flags, 0, NULL, NULL, on_request, context,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, connection_memory,
        MHD_OPTION_CONNECTION_LIMIT, connection_limit,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, context,
        MHD_OPTION_URI_LOG_CALLBACK, on_target, context,
        MHD_OPTION_NOTIFY_COMPLETED, on_completion, context,
        MHD_OPTION_END);
}

static inline int latchkey_connection_socket(struct MHD_Connection *connection) {
    const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD);
    return info ? info->connect_fd : -1;
}

static inline const struct sockaddr *latchkey_connection_peer(struct MHD_Connection *connection) {
    const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
    return info ? info->client_addr : NULL;
}

/// The length of a request's line and headers as they were sent.
static inline size_t latchkey_head_size(struct MHD_Connection *connection) {
    const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE);
    return info ? info->header_size : 0;
}

/// Sleeps until an epoll daemon has work, `wake` is readable, or `milliseconds` pass (never, if negative).
static inline void latchkey_wait_epoll(struct MHD_Daemon *daemon, int wake, int milliseconds) {
    const union MHD_DaemonInfo *info = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD);
    struct pollfd watched[] = {{wake, POLLIN, 0}, {info ? info->epoll_fd : -1, POLLIN, 0}};
    poll(watched, 2, milliseconds);
}

/// The same for a portable daemon. `wake` must be below `FD_SETSIZE`.
static inline void latchkey_wait_select(struct MHD_Daemon *daemon, int wake, int milliseconds) {
    fd_set reading, writing, failing;
    FD_ZERO(&reading);
    FD_ZERO(&writing);
    FD_ZERO(&failing);
    FD_SET(wake, &reading);
    MHD_socket highest = wake;
    MHD_get_fdset2(daemon, &reading, &writing, &failing, &highest, FD_SETSIZE);
    struct timeval timeout = {milliseconds / 1000, milliseconds % 1000 * 1000};
    select(highest + 1, &reading, &writing, &failing, milliseconds < 0 ? NULL : &timeout);
}

// The types of these constants differ from one C library to the next.
static const int latchkey_stream_socket = SOCK_STREAM;
static const int latchkey_shut_both = SHUT_RDWR;
static const int latchkey_open_files = RLIMIT_NOFILE;

// Swift's names for these depend on attributes that differ from one libmicrohttpd to the next.
static const enum MHD_Result latchkey_yes = MHD_YES;
static const enum MHD_Result latchkey_no = MHD_NO;
static const enum MHD_ValueKind latchkey_header_kind = MHD_HEADER_KIND;
static const enum MHD_ResponseMemoryMode latchkey_must_copy = MHD_RESPMEM_MUST_COPY;
static const enum MHD_ConnectionNotificationCode latchkey_connection_started = MHD_CONNECTION_NOTIFY_STARTED;

// Starts a detached thread that takes no signals. Returns 0, or an error number.
static inline int latchkey_start_thread(void *(*body)(void *), void *context) {
    sigset_t all, before;
    pthread_t thread;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int status = pthread_create(&thread, NULL, body, context);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (status == 0) pthread_detach(thread);
    return status;
}
