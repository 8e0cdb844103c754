#include "ilp/lp_file.h"

namespace ninefold::ilp {
namespace {

std::string nameOf(Candidate variable)
{
    return "x_" + std::to_string(variable.cell.row() + 1) + '_'
           + std::to_string(variable.cell.column() + 1) + '_' + variable.digit.symbol();
}

std::string lineOf(const Constraint& constraint)
{
    std::string line = ' ' + constraint.name + ':';
    const char* separator = " ";
    for (const Candidate term : constraint.terms) {
        line += separator + nameOf(term);
        separator = " + ";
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
    for (const Constraint& constraint : model)
        text += lineOf(constraint);

    text += "Binary\n";
    for (const Cell cell : every<Cell>) {
        for (const Digit digit : every<Digit>)
            text += ' ' + nameOf({cell, digit});
        text += '\n';
    }
    return text + "End\n";
}

} // namespace ninefold::ilp
