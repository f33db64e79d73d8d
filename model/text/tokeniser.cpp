#include "model/text/tokeniser.h"

#include "model/text/unicode.h"

#include <algorithm>

namespace amrlens::text {
namespace {

/// Takes the spaces out of each occurrence of `gap`, and moves the offsets in `ends` with the text.
void closeGap(std::string_view gap, std::string& bytes, std::vector<std::size_t>& ends) {
    for (std::size_t at = bytes.find(gap); at != std::string::npos; at = bytes.find(gap, at + 1)) {
        for (std::size_t i = at + gap.size(); i-- > at;) {
            if (bytes[i] != ' ')
                continue;
            bytes.erase(i, 1);
            for (std::size_t& end : ends)
                end -= end > i ? 1 : 0;
        }
    }
}

} // namespace

std::string_view Tokeniser::bytes(int id, std::span<const std::string> added) const {
    if (id < size())
        return m_spellings.at(id);
    return id - size() < std::ssize(added) ? added[id - size()] : std::string_view();
}

Subwords Tokeniser::decode(const TokenIds& ids, std::span<const std::string> added, bool closesGaps) const {
    std::string joined;
    std::vector<std::size_t> ends;
    for (const int id : ids) {
        for (const char byte : bytes(id, added)) {
            const bool blank = static_cast<unsigned char>(byte) <= ' ';
            if (!blank || !joined.empty())
                joined += blank ? ' ' : byte;
        }
        ends.push_back(joined.size());
    }
    if (closesGaps) {
        for (const std::string_view gap : {" .", " ?", " !", " ,", " ' ", " n't", " 'm", " 's", " 've", " 're"})
            closeGap(gap, joined, ends);
    }
    Subwords result{.text = validUtf8(trimmed(joined)), .ids = ids, .spans = {}};
    // A model can emit bytes that are not UTF-8; their replacement characters move the later offsets.
    const bool repaired = result.text != trimmed(joined);
    std::size_t start = 0;
    for (const std::size_t rawEnd : ends) {
        const std::size_t stop = repaired ? validUtf8(std::string_view(joined).substr(0, rawEnd)).size() : rawEnd;
        const std::size_t clamped = std::clamp(stop, start, result.text.size());
        result.spans.push_back(Span::between(start, clamped));
        start = clamped;
    }
    return result;
}

} // namespace amrlens::text
