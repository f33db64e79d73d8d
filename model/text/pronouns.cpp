#include "model/text/pronouns.h"

#include <algorithm>
#include <array>

namespace amrlens::text {
namespace {

constexpr std::array<std::array<std::string_view, 5>, Pronoun::persons> forms{{
    {"i", "me", "my", "mine", "myself"},
    {"we", "us", "our", "ours", "ourselves"},
    {"you", "you", "your", "yours", "yourself"},
    {"he", "him", "his", "his", "himself"},
    {"she", "her", "her", "hers", "herself"},
    {"it", "it", "its", "its", "itself"},
    {"they", "them", "their", "theirs", "themselves"},
}};

} // namespace

std::string_view Pronoun::form() const {
    return forms.at(static_cast<std::size_t>(person)).at(static_cast<std::size_t>(grammaticalCase));
}

std::optional<Pronoun> pronounOf(std::string_view form) {
    for (std::size_t person = 0; person < forms.size(); ++person) {
        const auto& cases = forms.at(person);
        if (const auto* const found = std::ranges::find(cases, form); found != cases.end())
            return Pronoun{static_cast<Pronoun::Person>(person), static_cast<Pronoun::Case>(found - cases.begin())};
    }
    return std::nullopt;
}

} // namespace amrlens::text
