#pragma once

#include "model/amr/reader.h"
#include "model/analysis/analyser.h"
#include "model/hub/resources.h"
#include "model/text/files.h"

#include <QTemporaryDir>
#include <QTest>

namespace amrlens::test {

inline std::filesystem::path fixtures() {
    return std::filesystem::path(AMRLENS_SOURCE_DIR) / "tests" / "fixtures";
}

inline std::filesystem::path tiny() {
    return fixtures() / "tiny";
}

inline std::filesystem::path samples() {
    return hub::resourcesFolder() / "samples" / "samples.amr";
}

/// The tiny models, which know the samples by heart and nothing else.
inline analysis::AnalyserSettings tinySettings() {
    return {.model = tiny() / "generator",
            .roleReader = tiny() / "role-reader",
            .checker = tiny() / "checker",
            .lexicon = hub::resourcesFolder() / "lexicon",
            .backbone = {.folder = tiny() / "backbone", .cache = {}, .endpoint = {}, .offline = true},
            .runtime = {neural::Device::Cpu, neural::Precision::Auto}};
}

inline std::vector<neural::Input> inputsOf(const std::vector<text::TokenIds>& sequences) {
    std::vector<neural::Input> inputs;
    inputs.reserve(sequences.size());
    for (const text::TokenIds& ids : sequences)
        inputs.push_back({ids});
    return inputs;
}

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text);
}

/// A temporary folder with a space and an accent in its name.
class Scratch {
public:
    std::filesystem::path operator/(const std::string& name) const { return m_folder.filePath(qt(name)).toStdString(); }
    std::filesystem::path write(const std::string& name, std::string_view bytes) const {
        text::replaceFile(*this / name, bytes);
        return *this / name;
    }

private:
    QTemporaryDir m_folder{QDir::tempPath() + QStringLiteral("/amrlens tést-XXXXXX")};
};

/// The message of what `work` throws; empty when it throws nothing.
inline QString errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        return qt(error.what());
    }
    return {};
}

} // namespace amrlens::test

/// Fails with the whole text when it lacks the part.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& wholeText = (text);                                                                             \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                                     \
    } while (false)
