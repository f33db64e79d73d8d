#include "model/amr/parser.h"

#include "model/text/unicode.h"

#include <algorithm>
#include <format>
#include <set>
#include <stdexcept>
#include <unordered_map>

namespace amrlens::amr {
namespace {

struct SyntaxError : std::runtime_error {
    SyntaxError(std::size_t at, const std::string& message) : std::runtime_error(message), offset(at) {}
    std::size_t offset;
};

std::string unquoted(const Token& token) {
    if (token.type != TokenType::String)
        return std::string(token.text);
    std::string value;
    for (std::size_t i = 1; i + 1 < token.text.size(); ++i)
        value += token.text[token.text[i] == '\\' ? ++i : i];
    return value;
}

/// One or two lower-case letters followed by digits, or a single letter.
bool looksLikeVariable(std::string_view symbol) {
    const std::size_t letters = std::min(symbol.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), symbol.size());
    return (letters == 1 || (letters == 2 && symbol.size() > 2)) &&
           std::ranges::all_of(symbol.substr(letters), text::isAsciiDigit);
}

class Parser {
public:
    Parser(Lexer& lexer, std::size_t origin, std::vector<Remark>& warnings)
        : m_lexer(lexer), m_origin(origin), m_warnings(warnings) {}

    Graph parse() {
        const Token open = m_lexer.take();
        if (peek().type == TokenType::Close) {
            m_lexer.take();
            warn(open.offset, "the graph is empty");
            return {};
        }
        parseNode(open, none, 1);
        rejectLinearisedText(open);
        resolveMentions();
        normaliseEdges();
        return std::move(m_graph);
    }

private:
    /// The next token that is not a comment. Metadata is returned: it starts the next entry.
    const Token& peek() {
        while (m_lexer.peek().type == TokenType::Comment && !m_lexer.peek().isMetadata()) {
            const Token& comment = m_lexer.peek();
            if (m_lexer.previous().type == TokenType::Role && !comment.startsLine && comment.text.size() > 1 &&
                !text::isAsciiSpace(comment.text[1]))
                throw SyntaxError(comment.offset, "'#' starts a comment; put a value that begins with it in quotes");
            m_lexer.take();
        }
        return m_lexer.peek();
    }

    bool atAtom() {
        const Token& token = peek();
        if (token.type == TokenType::UnclosedString)
            throw SyntaxError(token.offset, "this string has no closing quote on its line");
        if (token.type == TokenType::Symbol && (token.text.starts_with("“") || token.text.starts_with("”")))
            throw SyntaxError(token.offset, "curly quotes do not make a string; use straight quotes (\")");
        return token.type == TokenType::Symbol || token.type == TokenType::String;
    }

    text::Span spanOf(const Token& token) const {
        return text::Span::between(token.offset - m_origin, token.offset + token.text.size() - m_origin);
    }
    void warn(std::size_t offset, std::string message) { m_warnings.push_back({offset, std::move(message)}); }
    void warn(text::Span place, std::string message) { warn(m_origin + place.begin, std::move(message)); }

    /// node := "(" variable ["/" [concept]] {role [node | atom]} ")", with the "(" already taken.
    void parseNode(const Token& open, int edge, int depth) {
        if (depth > maxDepth)
            throw SyntaxError(open.offset, std::format("the graph is nested deeper than the limit of {}", maxDepth));
        const int node = parseHead(open, edge);
        while (peek().type == TokenType::Role)
            parseEdge(node, depth);
        if (peek().type != TokenType::Close)
            throwUnexpected(open);
        m_lexer.take();
    }

    int parseHead(const Token& open, int edge) {
        if (peek().type != TokenType::Symbol)
            throw SyntaxError(open.offset, "'(' must be followed by a variable, as in (c / cat)");
        const Token variable = m_lexer.take();
        if (variable.text.starts_with('<'))
            throw SyntaxError(variable.offset, "this is a model's linearised text, not PENMAN: nodes need variables");
        Node node;
        node.variable = variable.text;
        node.source = spanOf(variable);
        if (peek().type == TokenType::Slash) {
            m_lexer.take();
            if (atAtom()) {
                const Token label = m_lexer.take();
                node.label = unquoted(label);
                node.written = label.text;
                node.source.end = spanOf(label).end;
            }
        }
        if (edge != none)
            m_graph.edges[edge].childSource = node.source;

        const auto [known, isNew] = m_variables.emplace(variable.text, m_graph.size());
        if (isNew)
            return addNode(std::move(node), edge);
        Node& first = m_graph.nodes[known->second];
        if (!node.written.empty() && !first.written.empty()) {
            m_redeclared.push_back(m_graph.size());
            return addNode(std::move(node), edge);
        }
        if (first.written.empty()) {
            first.label = node.label;
            first.written = node.written;
        }
        m_graph.edges[edge].child = known->second;
        m_graph.edges[edge].reentrant = true;
        return known->second;
    }

    int addNode(Node node, int edge) {
        node.parentEdge = edge;
        node.address = edge == none ? "1" : m_graph.edges[edge].address;
        if (edge != none)
            m_graph.edges[edge].child = m_graph.size();
        m_graph.nodes.push_back(std::move(node));
        return m_graph.size() - 1;
    }

    void parseEdge(int parent, int depth) {
        const Token& before = m_lexer.previous();
        if (before.type == TokenType::Symbol && before.end == peek().offset && peek().text.size() > 1 &&
            text::isAsciiDigit(peek().text[1]))
            throw SyntaxError(before.offset, "a value with ':' in it needs quotes, as in \"9:30\"");
        const Token role = m_lexer.take();
        if (peek().type != TokenType::Open && !atAtom()) {
            warn(role.offset, std::format("{} has no target and is left out", role.text));
            return;
        }
        if (role.text == ":")
            warn(role.offset, "this role has no name");
        const auto index = static_cast<int>(m_graph.edges.size());
        if (index >= maxEdges)
            throw SyntaxError(role.offset, std::format("the graph has more than the limit of {} edges", maxEdges));
        Edge& edge = m_graph.edges.emplace_back();
        m_graph.nodes[parent].edges.push_back(index);
        edge.parent = parent;
        edge.role = role.text;
        edge.roleSource = spanOf(role);
        edge.address = m_graph.nodes[parent].address + '.' + std::to_string(m_graph.nodes[parent].edges.size());

        const Token target = m_lexer.take();
        if (target.type == TokenType::Open) {
            parseNode(target, index, depth + 1);
            return;
        }
        // Whether a symbol is a variable is known only at the end, so each starts as a constant.
        edge.childSource = spanOf(target);
        Node constant;
        constant.label = unquoted(target);
        constant.written = target.text;
        constant.source = edge.childSource;
        addNode(std::move(constant), index);
    }

    [[noreturn]] void throwUnexpected(const Token& open) {
        const Token token = peek();
        const Token before = m_lexer.previous();
        if (token.type == TokenType::End || token.isMetadata() ||
            (token.type == TokenType::Open && (m_lexer.inFirstColumn(token) || token.afterBlankLine)))
            throw SyntaxError(open.offset, "this '(' is never closed; a ')' is missing");
        if (token.type == TokenType::Open)
            throw SyntaxError(token.offset, "a role such as :ARG0 is missing before this '('");
        if (token.type == TokenType::Slash)
            throw SyntaxError(token.offset, before.end == token.offset
                                                ? "a value with '/' in it needs quotes, as in \"1/2\""
                                                : "unexpected '/': a node is written (variable / concept), once");
        atAtom();
        throw SyntaxError(token.offset,
                          std::format("expected a role or ')' but found '{}'; a value with a space needs quotes",
                                      text::validUtf8(token.text.substr(0, 40))));
    }

    void rejectLinearisedText(const Token& open) const {
        const auto hasConcept = [](const Node& node) { return !node.isConstant() && !node.written.empty(); };
        const std::string& top = m_graph.nodes.front().variable;
        if (std::ranges::none_of(m_graph.nodes, hasConcept) && !looksLikeVariable(top))
            throw SyntaxError(open.offset, "no node has the form (variable / concept); this looks like a model's "
                                           "linearised text or another format, not PENMAN");
    }

    /// Turns constants that name a variable into re-entrant edges, and renames variables declared twice.
    void resolveMentions() {
        std::unordered_map<std::string, int> lastSuffix;
        for (const int index : m_redeclared) {
            Node& node = m_graph.nodes[index];
            int& suffix = lastSuffix.try_emplace(node.variable, 1).first->second;
            std::string renamed = node.variable;
            while (m_variables.contains(renamed))
                renamed = std::format("{}_{}", node.variable, ++suffix);
            warn(node.source, std::format("variable {0} is declared twice; this node is kept apart as {1}, and a "
                                          "bare {0} means the first",
                                          node.variable, renamed));
            node.variable = renamed;
        }
        std::vector<int> newIndex;
        std::vector<Node> kept;
        kept.reserve(m_graph.nodes.size());
        for (Node& node : m_graph.nodes) {
            newIndex.push_back(static_cast<int>(kept.size()));
            const auto mentioned = node.isConstant() ? m_variables.find(node.written) : m_variables.end();
            if (mentioned != m_variables.end()) {
                m_graph.edges[node.parentEdge].child = mentioned->second;
                m_graph.edges[node.parentEdge].reentrant = true;
                continue;
            }
            if (node.isConstant() && looksLikeVariable(node.written))
                warn(node.source, node.written + " looks like a variable but is never defined; read as a constant");
            if (node.written.empty())
                warn(node.source, "node " + node.variable + " has no concept");
            kept.push_back(std::move(node));
        }
        m_graph.nodes = std::move(kept);
        for (Edge& edge : m_graph.edges) {
            edge.parent = newIndex[edge.parent];
            edge.child = newIndex[edge.child];
        }
    }

    void normaliseEdges() {
        std::set<std::tuple<int, std::string_view, int, std::string_view>> seen;
        for (Edge& edge : m_graph.edges) {
            const Node& child = m_graph.nodes[edge.child];
            edge.relation = edge.role;
            if (isInverse(edge.role) && child.isConstant()) {
                warn(edge.roleSource, edge.role + " points at a constant and cannot be inverted");
            } else if (isInverse(edge.role)) {
                edge.inverted = true;
                edge.relation.resize(edge.role.size() - 3);
            } else if (edge.role == ":consist" && !child.isConstant()) {
                warn(edge.roleSource, ":consist is read as the inverse of :consist-of");
                edge.inverted = true;
                edge.relation = ":consist-of";
            }
            edge.duplicate = !(child.isConstant() ? seen.emplace(edge.parent, edge.relation, none, child.written)
                                                  : seen.emplace(edge.source(), edge.relation, edge.target(), ""))
                                  .second;
            if (edge.duplicate)
                warn(edge.roleSource, "this " + edge.role + " repeats an earlier triple and is counted once");
        }
    }

    Lexer& m_lexer;
    std::size_t m_origin;
    std::vector<Remark>& m_warnings;
    Graph m_graph;
    std::unordered_map<std::string_view, int> m_variables;
    std::vector<int> m_redeclared;
};

} // namespace

bool isInverse(std::string_view role) {
    return role.ends_with("-of") && role != ":consist-of" && role != ":prep-out-of" && role != ":prep-on-behalf-of";
}

ParsedGraph parseGraph(Lexer& lexer, std::size_t origin) {
    ParsedGraph result;
    try {
        result.graph = Parser(lexer, origin, result.warnings).parse();
    } catch (const SyntaxError& error) {
        result.error = Remark{error.offset, error.what()};
        result.warnings.clear();
    }
    return result;
}

} // namespace amrlens::amr
