#include "question.h"

#include "dialog_box.h"
#include "squall/base/language.h"

typedef struct {
    Phrase heading, words;
    const char *verb;
    Asker asker;
    int cursor;
} Question;

static bool run(void *state, Ui *ui, MenuAction action)
{
    Question *question = state;
    int answer = dialog_box_ask(ui, question->heading.text, question->words.text,
                                ANSWERS(question->verb, tr("Cancel")), &question->cursor, action);
    if (answer == 0) {
        question->asker.take(question->asker.context, question->verb);
    }
    return answer != NO_ANSWER;
}

void question_open(Workspace *work, const char *heading, const char *question, const char *verb,
                   Asker asker)
{
    static const PopupType type = {"question", sizeof(Question), .run = run};
    *(Question *)popups_open(&work->popups, &work->ui, &type) = (Question){
        phrase_format("%s", heading), phrase_format("%s", question), verb, .asker = asker};
}
