#include "ilp/lp_file.h"

namespace ninefold::ilp {
namespace {

std::string lineOf(const Model& model, const Constraint& constraint)
{
    std::string line = ' ' + constraint.name + ':';
    for (int count = 0; const auto [variable, isSubtracted] : constraint.terms) {
        // Some programs limit the length of a line.
        if (count > 0 && count % largestSide == 0)
            line += '\n';
        if (count++ > 0 || isSubtracted)
            line += isSubtracted ? " -" : " +";
        line += ' ' + model.variableNames[static_cast<std::size_t>(variable)];
    }
    line += constraint.relation == Constraint::Relation::Equal ? " = " : " <= ";
    return line + std::to_string(constraint.bound) + '\n';
}

} // namespace

std::string toLpFile(const Model& model)
{
    // The format demands an objective with at least one term.
    std::string text = "\\ Sudoku: x_R_C_D is 1 where row R, column C holds the digit D.\n"
                       "Minimize\n nothing: 0 x_1_1_1\n"
                       "Subject To\n";
    for (const Constraint& constraint : model.constraints)
        text += lineOf(model, constraint);

    text += "Binary";
    for (int count = 0; const std::string& name : model.variableNames)
        text += (count++ % model.layout->side() == 0 ? "\n " : " ") + name;
    return text + "\nEnd\n";
}

} // namespace ninefold::ilp
