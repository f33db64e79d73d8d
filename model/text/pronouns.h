#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace amrlens::text {

/// A personal pronoun.
struct Pronoun {
    enum class Person : std::uint8_t { I, We, You, He, She, It, They };
    enum class Case : std::uint8_t { Subject, Object, Possessive, Independent, Reflexive };
    static constexpr int persons = 7;

    Person person = Person::I;
    Case grammaticalCase = Case::Subject;

    /// In lower case. The subject form is also the AMR concept.
    std::string_view form() const;
    /// Whether it may stand for a noun.
    bool isThirdPerson() const { return person >= Person::He; }
};

/// A form of several cases, such as "her", gets the first.
std::optional<Pronoun> pronounOf(std::string_view form);

} // namespace amrlens::text
