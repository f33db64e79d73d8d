#include "model/metrics/meteor_alignment.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace amrlens::metrics {
namespace {

constexpr std::size_t beamWidth = 40;
constexpr int none = -1;
constexpr int blockBits = 64;

struct Path {
    int coverage = 0;
    int chunks = 0; ///< closed ones
    std::int64_t distance = 0;
    int referenceEnd = 0;
    int chunkEnd = none; ///< in the hypothesis, while a chunk is open
    int lastStep = none;
    int row = 0;                  ///< of its used words
    const Match* fresh = nullptr; ///< taken, but not yet in its steps and used words

    bool beats(const Path& other) const {
        return std::tie(other.coverage, chunks, distance) < std::tie(coverage, other.chunks, other.distance);
    }
    void take(const Match& match) {
        // METEOR counts an inexact word as a half and rounds each side down, so one such word covers nothing.
        const int share = match.module == Module::Exact ? 1 : 2;
        coverage += (match.reference.size() / share) + (match.hypothesis.size() / share);
        if (match.hypothesis.begin != chunkEnd)
            closeChunk();
        referenceEnd = match.reference.end;
        chunkEnd = match.hypothesis.end;
        fresh = &match;
    }
    void closeChunk() {
        chunks += chunkEnd == none ? 0 : 1;
        chunkEnd = none;
    }
};

class Search {
public:
    explicit Search(int hypothesisLength)
        : m_blocks((hypothesisLength / blockBits) + 1), m_used(beamWidth * m_blocks), m_nextUsed(m_used.size()) {
        m_paths.reserve(beamWidth + 1);
        m_next.reserve(beamWidth + 1);
        m_paths.emplace_back();
    }

    /// Extends each path over one reference word. `live` covers the hypothesis words that may be both used and wanted.
    void advance(int position, std::span<const Match> candidates, bool certain, text::Span live) {
        for (Path path : m_paths) {
            if (position >= path.referenceEnd)
                extend(path, candidates, certain);
            offer(path);
        }
        const int first = live.begin / blockBits;
        const int count = (live.end / blockBits) + 1 - first;
        for (int row = 0; Path& path : m_next) {
            std::copy_n(&m_used[(path.row * m_blocks) + first], count, &m_nextUsed[(row * m_blocks) + first]);
            path.row = row++;
            record(path);
        }
        std::swap(m_used, m_nextUsed);
        std::swap(m_paths, m_next);
        m_next.clear();
    }

    std::vector<Match> finish() {
        for (Path path : m_paths) {
            path.closeChunk();
            offer(path);
        }
        std::vector<Match> matches;
        for (int step = m_next.front().lastStep; step != none; step = m_steps[step].previous)
            matches.push_back(*m_steps[step].match);
        std::ranges::reverse(matches);
        return matches;
    }

private:
    struct Step {
        const Match* match = nullptr;
        int previous = none;
    };

    /// Offers a branch for each free candidate, and leaves `path` as the one that skips the word.
    void extend(Path& path, std::span<const Match> candidates, bool certain) {
        for (const Match& match : candidates) {
            if (certain) {
                path.take(match);
            } else if (isFree(path, match.hypothesis)) {
                Path branch = path;
                branch.take(match);
                offer(branch);
            } else {
                continue;
            }
            // As in METEOR, a branch's distance falls on the later branches and not on itself.
            path.distance += std::abs(match.reference.begin - match.hypothesis.begin);
        }
        if (!certain)
            path.closeChunk();
    }

    /// Keeps the best in order, and the earlier of equals.
    void offer(const Path& path) {
        if (m_next.size() < beamWidth)
            m_next.push_back(path);
        else if (!path.beats(m_next.back()))
            return;
        std::size_t place = m_next.size() - 1;
        for (; place > 0 && path.beats(m_next[place - 1]); --place)
            m_next[place] = m_next[place - 1];
        m_next[place] = path;
    }

    bool isFree(const Path& path, text::Span words) const {
        for (int word = words.begin; word < words.end; ++word) {
            if ((m_used[(path.row * m_blocks) + (word / blockBits)] & bitOf(word)) != 0)
                return false;
        }
        return true;
    }

    void record(Path& path) {
        if (!path.fresh)
            return;
        for (int word = path.fresh->hypothesis.begin; word < path.fresh->hypothesis.end; ++word)
            m_nextUsed[(path.row * m_blocks) + (word / blockBits)] |= bitOf(word);
        m_steps.push_back({path.fresh, path.lastStep});
        path.lastStep = static_cast<int>(m_steps.size()) - 1;
        path.fresh = nullptr;
    }

    static std::uint64_t bitOf(unsigned word) { return std::uint64_t{1} << (word % blockBits); }

    std::size_t m_blocks;
    std::vector<std::uint64_t> m_used; ///< a row for each path, a bit for each hypothesis word
    std::vector<std::uint64_t> m_nextUsed;
    std::vector<Path> m_paths;
    std::vector<Path> m_next;
    std::vector<Step> m_steps;
};

} // namespace

std::vector<Match> align(std::span<const Match> candidates, int referenceLength, int hypothesisLength) {
    std::vector<int> referenceClaims(referenceLength);
    std::vector<int> hypothesisClaims(hypothesisLength);
    std::vector<int> firstWanted(referenceLength + 1, hypothesisLength);
    const auto of = [](std::vector<int>& claims, text::Span words) {
        return std::span(claims).subspan(words.begin, words.size());
    };
    for (const Match& match : candidates) {
        for (const auto claims : {of(referenceClaims, match.reference), of(hypothesisClaims, match.hypothesis)})
            std::ranges::for_each(claims, [](int& count) { ++count; });
        firstWanted[match.reference.begin] = std::min(firstWanted[match.reference.begin], match.hypothesis.begin);
    }
    for (int position = referenceLength; position-- > 0;)
        firstWanted[position] = std::min(firstWanted[position], firstWanted[position + 1]);

    Search search(hypothesisLength);
    int reached = 0;
    for (int position = 0; position < referenceLength; ++position) {
        std::size_t count = 0;
        for (; count < candidates.size() && candidates[count].reference.begin == position; ++count)
            reached = std::max(reached, candidates[count].hypothesis.end);
        const bool certain = count == 1 && std::ranges::max(of(referenceClaims, candidates[0].reference)) == 1 &&
                             std::ranges::max(of(hypothesisClaims, candidates[0].hypothesis)) == 1;
        search.advance(position, candidates.first(count), certain, {std::min(firstWanted[position], reached), reached});
        candidates = candidates.subspan(count);
    }
    return search.finish();
}

} // namespace amrlens::metrics
