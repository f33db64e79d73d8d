#pragma once

#include "model/text/bpe.h"

namespace amrlens::neural {

/// What stands round a sentence as a decoder writes it. The default is BART's </s> <s> sentence </s>.
struct Frame {
    text::TokenIds start{text::Bpe::end, text::Bpe::begin}; ///< given, never predicted
    int end = text::Bpe::end;
    int unknown = -1;        ///< stands for any word that the model lacks, and is never written
    bool stopsEarly = false; ///< a search is over once it has as many outputs as beams

    text::TokenIds around(const text::TokenIds& subwords) const {
        text::TokenIds ids = start;
        ids.insert(ids.end(), subwords.begin(), subwords.end());
        ids.push_back(end);
        return ids;
    }
    text::TokenIds within(const text::TokenIds& output) const {
        return {output.begin() + std::ssize(start), output.end() - 1};
    }
};

/// Subwords as BART's encoder reads them: <s> subwords </s>.
inline text::TokenIds framedInput(const text::TokenIds& subwords) {
    return Frame{.start = {text::Bpe::begin}}.around(subwords);
}

} // namespace amrlens::neural
