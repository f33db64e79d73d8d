#pragma once

#include "model/metrics/scorer.h"
#include "model/session/session.h"
#include "tests/support/support.h"

namespace amrlens::test {

/// Four model-written entries, the last one broken, with hostile text where users' text goes. System "good" repeats
/// the references. System "<b>&_bad" loses "brown" in s9 and the negation in s10, and has a weak finding in =s1.
inline session::Session smallSession(const std::filesystem::path& path) {
    using diagnosis::Cause;
    const std::vector<amr::Entry> entries =
        amr::readEntries("# ::id s9\n# ::snt The brown dog chased a fox.\n(c / chase-01 :ARG0 (d / dog :mod (b / "
                         "brown)) :ARG1 (f / fox))\n\n"
                         "# ::id s10\n# ::snt The cat does not want to swim.\n(w / want-01 :polarity - :ARG0 (c / cat) "
                         ":ARG1 (s / swim-01 :ARG0 c))\n\n"
                         "# ::id =s1\n# ::snt A teacher saw 2 ships, in Åre.\n(s / see-01 :ARG0 (p / person :ARG0-of "
                         "(t / teach-01)) :ARG1 (s2 / ship :quant 2) "
                         ":location (c / city :wiki - :name (n / name :op1 \"Åre\")))\n\n# ::id broken\n(b / broken");
    const std::array<std::string, 3> bad{"The dog chased a fox.", "The cat wants to swim.",
                                         "=1+1 </script><img src=x> 50% \\input{x}"};
    const std::array<diagnosis::Finding, 3> findings{
        {{Cause::NodeLost, 2, amr::none, {}, 0.7F, {"brown"}, {}, 1},
         {Cause::NegationLost, 0, amr::none, {8, 13}, 0.9F, {"want-01"}, {}, 1},
         {Cause::WordsUnsupported, amr::none, amr::none, {0, 4}, 0.3F, {"<i>"}, {}, 0}}};
    session::Session session = session::Session::openOrCreate(path);
    session.addEntries("small.amr", entries);
    const session::Run run{"model", "1234", "{}", "guided-coverage", "2 abcd"};
    std::vector<session::NewOutput> good;
    std::vector<session::NewOutput> worse;
    for (std::size_t i = 0; i < bad.size(); ++i) {
        const session::Id revision = session.entrySummaries()[i].record.revision;
        good.push_back({revision, entries[i].graph, {entries[i].sentence, {}, {}, {}, {}}});
        worse.push_back({revision, entries[i].graph, {bad.at(i), {}, {}, {}, {{}, {}, {}, {findings.at(i)}}}});
    }
    for (const text::Word& word : text::splitWords(bad[0]))
        worse[0].output.diagnosis.words.push_back(word.span);
    worse[0].output.diagnosis.links = {{0, {2, 3}}, {1, {0, 2}}, {3, {4, 5}}};
    session.addOutputs(session.runFor("<b>&_bad", session::SystemKind::Imported, run), worse);
    session.addOutputs(session.runFor("good", session::SystemKind::Model, run), good);
    session.mark(2, {{"Check this", "x"}, "@see, \"here\"\nand there"});
    return session;
}

inline metrics::Settings scoring() {
    return {metrics::Preset::Standard, hub::resourcesFolder() / "lexicon", {}};
}

} // namespace amrlens::test
