#pragma once

#include "model/analysis/analyser.h"
#include "model/session/session.h"
#include "model/teaching/lesson.h"

namespace amrlens::teaching {

/// What the models made of one page.
struct PageResults {
    std::vector<session::StoredOutput> outputs; ///< the given sentences, then the models'
    analysis::Explanation explanation;          ///< of the first model's; without its heads
};

/// Nothing when the folder's results.amrlens was not made for this graph, these models and these sentences.
/// Blocks; throws std::runtime_error.
std::optional<PageResults> loadResults(const std::filesystem::path& folder, const Page& page);

/// Writes results.amrlens afresh. `open` loads a model by name; "default" reads the given sentences.
/// Blocks; throws std::runtime_error, and then leaves the earlier file.
void storeResults(const std::filesystem::path& folder, const std::vector<Lesson>& lessons,
                  const std::function<std::unique_ptr<analysis::Analyser>(const std::string&)>& open,
                  const hub::Progress& progress, const std::stop_token& stop);

} // namespace amrlens::teaching
