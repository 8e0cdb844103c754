#include "ilp/engine.h"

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
int columnOf(Candidate variable)
{
    return variable.index() + 1;
}

void addRow(glp_prob* problem, const Constraint& constraint)
{
    std::vector<int> columns{0};
    for (const Candidate term : constraint.terms)
        columns.push_back(columnOf(term));
    const std::vector<double> coefficients(columns.size(), 1.0);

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

Grid gridOf(glp_prob* problem)
{
    Grid grid;
    for (const Candidate variable : every<Candidate>) {
        if (glp_mip_col_val(problem, columnOf(variable)) > 0.5)
            grid.set(variable.cell, variable.digit);
    }
    return grid;
}

} // namespace

Result<Grid, Failure> solve(const Model& model, std::stop_token stop)
{
    const std::unique_ptr<glp_prob, ProblemDeleter> problem(glp_create_prob());
    glp_add_cols(problem.get(), Candidate::count);
    for (const Candidate variable : every<Candidate>)
        glp_set_col_kind(problem.get(), columnOf(variable), GLP_BV);
    for (const Constraint& constraint : model)
        addRow(problem.get(), constraint);

    glp_iocp settings;
    glp_init_iocp(&settings);
    settings.presolve = GLP_ON;
    settings.msg_lev = GLP_MSG_OFF;
    settings.cb_func = endIfStopped;
    settings.cb_info = &stop;

    const int outcome = glp_intopt(problem.get(), &settings);
    const int status = glp_mip_status(problem.get());
    if (status == GLP_OPT || status == GLP_FEAS)
        return gridOf(problem.get());
    return outcome == GLP_ENOPFS || status == GLP_NOFEAS ? Failure::Infeasible : Failure::Undecided;
}

} // namespace ninefold::ilp
