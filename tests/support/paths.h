#pragma once

#include <QString>

namespace ninefold::test {

/// A file of the checkout.
QString sourcePath(const QString& relative);
/// A file under tests/fixtures.
QString fixturePath(const QString& relative);
/// A built program, such as "ninefold-cli".
QString programPath(const QString& name);
/// A file among other people's public data. Where it is absent, the test must skip.
QString sharedPath(const QString& relative);

} // namespace ninefold::test
