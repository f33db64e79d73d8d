#include "model/metrics/jamr_words.h"

#include "model/metrics/characters.h"
#include "model/metrics/string_index.h"

namespace amrlens::metrics::jamr {
namespace {

constexpr std::string_view listed =
    "&& *= += -= -> .= 1. 10. 2. 3. 4. 5. 6. 7. 8. 9. :( :) :- :-( :-) ;) <- <= == => >= a. a.d. a.g. a.h. a.m. "
    "a.s. afr. agh. ala. am. anti- ap. approx. apr. ariz. ark. arv. aug. ay. b. b.a. b.a.t b.a.t. b.c. b.j. b.k. "
    "b.o.m. bi. bio. brig. bro. bt. bw. bzgl. bzw. c. c.c. c.i.a. c.l c.m.s. c.s.sp. c.w. ca. calif. cap. ccm. "
    "cit. co. conn. corp. cos. d. d.c. d.h. dec. dept. dk. dk.b. dkt. dr. drs. e. e.c. e.g. e.m. e.n. eaa. "
    "ee.uu. eg. ekr. em. eng. engl. esim. est. etc. ex. ext. f. f.f.u. f.m. f.w. feb. fil. fil.toht. fl. fla. "
    "fr. fri. ft. g. ga. gen. ggf. gov. govt. h. harv. hon. hr. hrs. i. i.b.c. i.c.o. i.e. i.l.c. ill. ilt. inc. "
    "j. j.f. j.s. j.v.w.a. jan. jatk. jkr. jms. jne. joht. jr. jul. jun. k. k.a.r. k.a.u. k.c.m.c. k.k. k.m. "
    "k.n.c.u. k.o. k.s. k.v. kan. klo km. ko. ks. ksh. kt. kumb. kv. l. l.a. l.g. lab. lb. lbs. leht. lieut. "
    "lis. lt. ltd. lv. lyh. m. m.a. m.d. m.m. m.s. m.w. ma. maist. mar. mass. max. md. mf. mfg. mgr. mh. mhe. "
    "mil. min. minn. mio. misc. mm. mo. mon. mr. mrd. mrs. ms. mt. mw. mwl. n. n.d. n.f. n.j. n.k. n.k.w. n.n. "
    "n.t.v na. neb. nev. nim. nk. no. nos. nov. nro. ns. nt. nti. o. o.c.d. oct. okla. op. ore. os. oy. oz. p. "
    "p.c. p.j. p.m p.m. p.o. p.o.p. p.p.f. p.s. pa. para. paras. pct. ph.d. phd. pj. pres. prod. prof. prop. "
    "puh. pvm. q. q.c. r. r.j. rd. rec. ref. rel. rep. rev. rs. rte. rva. s. s.a.w. s.d. s.j. s.l. s.l.p. s.s. "
    "s.w. s.w.t. sat. sen. sep. sept. sgt. sh. shs. so-called sq. sr. st. ste. stg. sun. t. t.c. t.e.c. t.l.p. "
    "t.o.h.s. t.v. taz. tel. tenn. tex. thu. tms. ts. tsh. tue. tz. u. u.a.e u.m.c.a. u.n. u.s. u.w.t. uk. univ. "
    "ush. v. v.t.c. va. vars. viii. vis-a-vis vol. vrt. vs. vt. w. w.h. w.t wed. x. y. y.m.c.a. yamb. ym. yms. "
    "yo. z. z.b. || ";

using View = std::u32string_view;

/// Takes the longest start of `text` whose characters pass, and says how long it was.
template <typename Test>
std::size_t skip(View& text, Test test) {
    const std::size_t count = std::ranges::find_if_not(text, test) - text.begin();
    text.remove_prefix(count);
    return count;
}

bool skipPrefix(View& text, View prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

bool isOneOf(View word, std::initializer_list<View> words) {
    return std::ranges::find(words, word) != words.end();
}

bool isNameCharacter(char32_t c) {
    return isLetterOrDigit(c) || c == '_' || c == '-';
}

bool isMailAddress(View word) {
    return skip(word, isNameCharacter) > 0 && skipPrefix(word, U"@") && skip(word, isNameCharacter) > 0;
}

bool isUrl(View word) {
    if (skipPrefix(word, U"www."))
        return !word.empty();
    const std::size_t colon = word.find(':');
    if (colon == View::npos ||
        !isOneOf(word.substr(0, colon), {U"mailto", U"http", U"https", U"ftp", U"gopher", U"telnet", U"file"}))
        return false;
    word.remove_prefix(colon + 1);
    return skip(word, [](char32_t c) { return c != '.'; }) > 0 && word != U".";
}

bool isHost(View word) {
    word = word.substr(0, word.find('/'));
    for (int colons = 0; colons < 2 && word.ends_with(':'); ++colons)
        word.remove_suffix(1);
    if (word.starts_with('.') || word.ends_with('.') || word.find(U"..") != View::npos ||
        !std::ranges::all_of(word, [](char32_t c) { return c == '.' || isWordCharacter(c); }))
        return false;
    const std::vector<View> labels = splitAt(word, U".");
    const auto isDomain = [&](std::size_t fromEnd) {
        return labels.size() > fromEnd && isOneOf(labels[labels.size() - fromEnd],
                                                  {U"com", U"co", U"edu", U"org", U"gov", U"ly", U"cz", U"ru", U"eu"});
    };
    return isDomain(1) || (isDomain(2) && labels.back().size() >= 2 && labels.back().size() <= 3 &&
                           std::ranges::all_of(labels.back(), isLower));
}

bool isTelephoneNumber(View word) {
    return skipPrefix(word, U"(") && skip(word, isDigit) == 3 && skipPrefix(word, U")") && skip(word, isDigit) == 3 &&
           skipPrefix(word, U"-") && skip(word, isDigit) == 4 && word.find_first_not_of(closingMarks) == View::npos;
}

bool isPath(View word) {
    const View separator = word.starts_with('/') ? U"/" : U"\\";
    int segments = 0;
    while (skipPrefix(word, separator) && skip(word, [](char32_t c) { return c == '.' || isNameCharacter(c); }) > 0)
        ++segments;
    return segments >= 2 && word.empty();
}

} // namespace

bool isListed(View word) {
    static const StringIndex words = StringIndex::ofWords(listed);
    return words.contains(encoded(asciiLowered(word)));
}

bool isAddress(View word) {
    if (word.size() > 1 && isAmong(word[0], U"@#") && (isLetterOrDigit(word[1]) || word[1] == '_'))
        return true;
    const std::u32string lower = asciiLowered(word);
    return isMailAddress(lower) || isUrl(lower) || isHost(lower) || isTelephoneNumber(lower);
}

bool isKeptWhole(View word) {
    if (isPath(word) || isListed(word))
        return true;
    const std::u32string lower = asciiLowered(word);
    for (const View prefix : {U"al-", U"el-", U"ul-", U"e-"}) {
        if (View rest = lower; skipPrefix(rest, prefix) && skip(rest, isLower) > 0 && rest.empty())
            return true;
    }
    for (const View ending : {U".fi", U".fr", U".es", U".co.uk", U".de"}) {
        if (lower.ends_with(ending))
            return true;
    }
    if (const std::size_t colon = lower.rfind(':'); colon != View::npos) {
        if (View rest = View(lower).substr(colon + 1); skip(rest, isLower) > 0 && rest.empty())
            return true;
    }
    const std::size_t digits = skip(word, isDigit);
    return digits >= 1 && digits <= 3 && word == U".";
}

bool isDigitGroups(View word) {
    while (skip(word, isDigit) > 0) {
        if (word.empty())
            return true;
        word.remove_prefix(1);
    }
    return false;
}

} // namespace amrlens::metrics::jamr
