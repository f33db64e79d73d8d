#include "model/amr/metadata.h"

#include "model/text/unicode.h"

#include <algorithm>

namespace amrlens::amr {
namespace {

/// The next "::name" at or after `from` that follows white space or '#'; the size when there is none.
std::size_t nextField(std::string_view comment, std::size_t from) {
    for (std::size_t at = comment.find("::", from); at != std::string_view::npos; at = comment.find("::", at + 2)) {
        if (at > 0 && (comment[at - 1] == '#' || text::isAsciiSpace(comment[at - 1])) && at + 2 < comment.size() &&
            !text::isAsciiSpace(comment[at + 2]))
            return at;
    }
    return comment.size();
}

std::string withPlainSpaces(std::string_view line) {
    std::string result;
    for (std::size_t at = line.find(text::noBreakSpace); at != std::string_view::npos;
         at = line.find(text::noBreakSpace)) {
        result.append(line.substr(0, at)).push_back(' ');
        line.remove_prefix(at + text::noBreakSpace.size());
    }
    return result.append(line);
}

} // namespace

std::vector<Field> parseFields(std::string_view line) {
    const std::string spaced = withPlainSpaces(line);
    const std::string_view comment = spaced;
    std::vector<Field> fields;
    for (std::size_t start = nextField(comment, 0); start < comment.size();) {
        const std::size_t keyEnd = std::min(comment.find_first_of(" \t", start), comment.size());
        Field& field = fields.emplace_back();
        field.key = comment.substr(start + 2, keyEnd - start - 2);
        start = field.isSentence() ? comment.size() : nextField(comment, keyEnd);
        field.value = text::trimmed(comment.substr(keyEnd, start - keyEnd));
    }
    return fields;
}

std::string_view keyInsideSentence(std::string_view sentence) {
    for (const std::string_view key : {" ::id ", " ::snt ", " ::tok ", " ::date ", " ::save-date ", " ::annotator ",
                                       " ::alignments ", " ::file ", " ::preferred"}) {
        if (sentence.find(key) != std::string_view::npos)
            return text::trimmed(key);
    }
    return {};
}

} // namespace amrlens::amr
