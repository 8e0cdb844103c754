#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace ninefold::test {

/// A real cupsd of the test's own, on a Unix socket, with browsing off. Its queue "office" is
/// paused, so jobs stay in its spool; its queue "closed" rejects them. Both reach no closer than
/// 20 mm to the paper's edge.
///
/// Making one points this process at that socket, so that no test can reach a real printer.
class PrintServer {
public:
    PrintServer();
    ~PrintServer();
    Q_DISABLE_COPY_MOVE(PrintServer)

    [[nodiscard]] static bool isInstalled();
    [[nodiscard]] bool start();

    /// A frozen server accepts connections and never replies.
    void setFrozen(bool isFrozen);

    [[nodiscard]] qsizetype connectionCount() const;
    /// The paths of the spooled documents, oldest first.
    [[nodiscard]] QStringList documents() const;
    /// The options of the newest job, as IPP encodes them.
    [[nodiscard]] QByteArray lastTicket() const;
    [[nodiscard]] QByteArray log() const;

private:
    QTemporaryDir m_root;
    QProcess m_process;
};

} // namespace ninefold::test
