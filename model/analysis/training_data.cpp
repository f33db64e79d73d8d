#include "model/analysis/training_data.h"

#include "model/hub/checksum.h"
#include "model/text/files.h"
#include "model/text/unicode.h"

#include <unordered_set>

namespace amrlens::analysis {
namespace {

namespace fs = std::filesystem;

/// Spelling keys, so that a held-out sentence is known however it is tokenised.
std::unordered_set<std::string> heldOutSentences(const std::vector<fs::path>& files) {
    std::unordered_set<std::string> keys;
    for (const fs::path& file : files) {
        if (file.extension() != ".jsonl") {
            for (const amr::Entry& entry : amr::readCorpusFile(file))
                keys.insert(text::spellingKey(entry.sentence));
            continue;
        }
        const std::string lines = text::readTextFile(file);
        for (const std::string_view line : text::split(lines, '\n')) {
            const auto json = nlohmann::json::parse(line, nullptr, false);
            if (json.contains("text") && json["text"].is_string())
                keys.insert(text::spellingKey(json["text"].get<std::string>()));
            else if (!text::trimmed(line).empty())
                throw std::runtime_error(file.string() + R"(: each line must be a JSON object with a "text")");
        }
    }
    return keys;
}

/// The entries of a file that have a graph and a sentence.
std::vector<amr::Entry> readPairs(const fs::path& file, const TrainingObserver& observer) {
    std::vector<amr::Entry> entries = amr::readCorpusFile(file);
    std::erase_if(entries, [&](const amr::Entry& entry) {
        const bool usable = !entry.graph.empty() && !text::spellingKey(entry.sentence).empty();
        if (!usable)
            observer.skipped(file,
                             entry.error.value_or(amr::Problem{entry.line, 1, "a graph and a sentence are needed"}));
        return !usable;
    });
    return entries;
}

void nameFiles(Recipe::Stage& stage, const fs::path& data) {
    if (!fs::is_directory(data)) {
        stage.sources = {{data.filename().string(), 1}};
    } else if (const auto others = stage.sources.extract("*")) {
        for (const fs::path& file : corpusFiles(data))
            stage.sources.emplace(file.filename().string(), others.mapped());
    }
}

} // namespace

double placeOf(const amr::Entry& entry) {
    return std::stoi(hub::sha256(text::spellingKey(entry.sentence)).substr(0, 4), nullptr, 16) / 65536.0;
}

std::vector<fs::path> corpusFiles(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (const fs::path& file : fs::directory_iterator(folder, error)) {
        const bool isCorpus = file.extension() == ".txt" || file.extension() == ".amr" || file.extension() == ".penman";
        if (isCorpus && !file.filename().string().starts_with('.'))
            files.push_back(file);
    }
    if (files.empty())
        throw std::runtime_error(folder.string() + ": there is no .txt, .amr or .penman file here");
    std::ranges::sort(files);
    return files;
}

TrainingData::TrainingData(const TrainingRequest& request, Recipe& recipe, const TrainingObserver& observer) {
    for (Recipe::Stage& stage : recipe.stages) {
        nameFiles(stage, request.data);
        for (const auto& [name, times] : stage.sources)
            sources[name];
    }
    for (const fs::path& file : request.dev)
        std::ranges::move(readPairs(file, observer), std::back_inserter(dev));
    const std::unordered_set<std::string> unwanted = heldOutSentences(request.holdOut);
    for (auto& [name, indices] : sources) {
        for (amr::Entry& entry :
             readPairs(fs::is_directory(request.data) ? request.data / name : request.data, observer)) {
            if (unwanted.contains(text::spellingKey(entry.sentence))) {
                ++heldOut;
            } else if (placeOf(entry) >= 1 - request.devShare) {
                dev.push_back(std::move(entry));
            } else {
                indices.push_back(static_cast<int>(entries.size()));
                entries.push_back(std::move(entry));
            }
        }
    }
}

} // namespace amrlens::analysis
