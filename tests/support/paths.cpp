#include "support/paths.h"

namespace ninefold::test {

QString sourcePath(const QString& relative)
{
    return SOURCE_DIR "/" + relative;
}

QString fixturePath(const QString& relative)
{
    return sourcePath("tests/fixtures/" + relative);
}

QString programPath(const QString& name)
{
    return BINARY_DIR "/bin/" + name;
}

QString sharedPath(const QString& relative)
{
    return SHARED_DIR "/" + relative;
}

} // namespace ninefold::test
