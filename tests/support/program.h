#pragma once

#include "tests/support/support.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace amrlens::test {

using Arguments = std::vector<std::string>;

struct Result {
    int status;
    QStringList lines;
    QString errors;

    QJsonObject json(int line) const { return QJsonDocument::fromJson(lines.value(line).toUtf8()).object(); }
};

/// The real program, with no display, network or user's files.
class Program : public QProcess {
public:
    using Variables = QMap<QString, QString>;

    explicit Program(const Arguments& arguments, const Variables& variables = {}) {
        QStringList list;
        std::ranges::transform(arguments, std::back_inserter(list), qt);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "AMRLENS_BACKBONE", "WORLD_SIZE",
                                 "SLURM_STEP_NUM_TASKS"})
            environment.remove(name);
        environment.insert("HF_HUB_OFFLINE", "1");
        environment.insert("HF_HUB_CACHE", qt(tiny().string()));
        environment.insert("XDG_DATA_HOME", qt(tiny().string()));
        for (const auto& [name, value] : variables.asKeyValueRange())
            environment.insert(name, value);
        setProcessEnvironment(environment);
        start(QCoreApplication::applicationDirPath() + "/amrlens", list);
    }

    Result result() {
        waitForFinished(120'000);
        QStringList lines = QString::fromUtf8(readAllStandardOutput()).split(u'\n');
        lines.removeLast();
        return {exitStatus() == NormalExit ? exitCode() : -1, lines, readAllStandardError()};
    }
};

inline Result amrlensWith(const Arguments& arguments, const Program::Variables& variables = {}) {
    return Program(arguments, variables).result();
}

} // namespace amrlens::test
