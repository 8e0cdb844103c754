#include "gui/play/grader.h"

#include "gui/play/document.h"
#include "logic/grading.h"

namespace ninefold {

Grader::Grader(Document& document) : m_document(document)
{
    connect(&document, &Document::opened, this, &Grader::grade);
}

void Grader::grade()
{
    m_job.cancel();
    m_rating.reset();
    emit graded();
    if (!m_document.judge().isUnique())
        return;
    m_job.start([givens = m_document.game().givens](std::stop_token) { return levelOf(givens); },
                [this](Level level) {
                    m_document.setLevel(level);
                    emit graded();
                    rate();
                });
}

void Grader::rate()
{
    m_job.start([givens = m_document.game().givens](
                    std::stop_token stop) { return ratingOf(givens, stop); },
                [this](std::optional<Rating> rating) {
                    m_rating = rating;
                    emit graded();
                });
}

} // namespace ninefold
