#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace amrlens::amr {

/// One "::key value" of a comment line.
struct Field {
    std::string key;
    std::string value;

    bool isSentence() const { return key == "snt" || key == "tok"; }
    /// Whether an entry has only one of these, so that a second one starts the next entry.
    bool identifiesEntry() const { return key == "id" || isSentence(); }
    bool operator==(const Field&) const = default;
};

/// The fields of a comment, in order. A sentence runs to the end of its line, "::" included.
/// No-break spaces count as spaces.
std::vector<Field> parseFields(std::string_view line);

/// The first well-known key that seems to follow inside a sentence, or nothing.
std::string_view keyInsideSentence(std::string_view sentence);

} // namespace amrlens::amr
