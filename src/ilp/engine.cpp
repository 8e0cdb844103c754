#include "ilp/model.h"

#include <glpk.h>

#include <memory>

namespace ninefold::ilp {
namespace {

/// GLPK keeps an environment for each thread, which would leak when the thread ends.
struct ProblemDeleter {
    void operator()(glp_prob* problem) const
    {
        glp_delete_prob(problem);
        glp_free_env();
    }
};

/// GLPK counts from 1.
int columnOf(Variable variable)
{
    return static_cast<int>(variable) + 1;
}

void addRow(glp_prob* problem, const Constraint& constraint)
{
    std::vector<int> columns{0};
    std::vector<double> coefficients{0};
    for (const auto [variable, coefficient] : constraint.terms) {
        columns.push_back(columnOf(variable));
        coefficients.push_back(coefficient);
    }

    const int row = glp_add_rows(problem, 1);
    const int kind = constraint.relation == Constraint::Relation::Equal ? GLP_FX : GLP_UP;
    glp_set_row_bnds(problem, row, kind, constraint.bound, constraint.bound);
    glp_set_mat_row(problem, row, static_cast<int>(constraint.terms.size()), columns.data(),
                    coefficients.data());
}

void endIfStopped(glp_tree* search, void* stop)
{
    if (static_cast<std::stop_token*>(stop)->stop_requested())
        glp_ios_terminate(search);
}

Grid gridOf(glp_prob* problem, const SharedLayout& layout)
{
    Grid grid(layout);
    for (const Cell cell : layout->cells()) {
        for (const Digit digit : layout->digits()) {
            if (glp_mip_col_val(problem, columnOf(variableOf(*layout, {cell, digit}))) > 0.5)
                grid.set(cell, digit);
        }
    }
    return grid;
}

} // namespace

Result<Grid, Failure> solve(const Model& model, std::stop_token stop)
{
    const std::unique_ptr<glp_prob, ProblemDeleter> problem(glp_create_prob());
    const auto columns = static_cast<int>(model.variableNames.size());
    glp_add_cols(problem.get(), columns);
    for (int column = 1; column <= columns; ++column)
        glp_set_col_kind(problem.get(), column, GLP_BV);
    for (const Constraint& constraint : model.constraints)
        addRow(problem.get(), constraint);

    glp_iocp settings;
    glp_init_iocp(&settings);
    settings.presolve = GLP_ON;
    settings.msg_lev = GLP_MSG_OFF;
    // The sets of the cages come last, and deciding one of them settles the most.
    if (!model.layout->cages().empty())
        settings.br_tech = GLP_BR_LFV;
    settings.cb_func = endIfStopped;
    settings.cb_info = &stop;

    const int outcome = glp_intopt(problem.get(), &settings);
    const int status = glp_mip_status(problem.get());
    if (status == GLP_OPT || status == GLP_FEAS)
        return gridOf(problem.get(), model.layout);
    return outcome == GLP_ENOPFS || status == GLP_NOFEAS ? Failure::Infeasible : Failure::Undecided;
}

} // namespace ninefold::ilp
