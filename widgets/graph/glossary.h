#pragma once

#include "model/amr/graph.h"

#include <QHash>
#include <QString>

#include <filesystem>
#include <stop_token>

namespace amrlens::widgets {

/// What roles and frames mean: AMR's own in the user's language, and PropBank's once they have been downloaded.
class Glossary {
public:
    static constexpr const char* propBankUrl =
        "https://github.com/propbank/propbank-frames/archive/refs/tags/v3.4.0.tar.gz";

    /// With what download() kept in `file`, if anything. Blocks.
    static Glossary read(const std::filesystem::path& file);
    /// Fetches an archive of PropBank's frame files, and keeps their descriptions in `file`. Blocks; throws
    /// std::runtime_error.
    static Glossary download(const std::string& url, const std::filesystem::path& file, const std::stop_token& stop);

    bool hasPropBank() const { return !m_frames.isEmpty(); }
    /// Both are empty where nothing is known.
    QString ofNode(const amr::Graph& graph, int node) const;
    QString ofEdge(const amr::Graph& graph, int edge) const;

private:
    /// A frame's meaning under "want-01", and its roles' under "want-01:ARG0".
    QHash<QString, QString> m_frames;
};

} // namespace amrlens::widgets
