@import dev.parlor.wording.Language
@import dev.parlor.school.sets.QuestionSet
@import dev.parlor.web.view.Purpose
@param Language reader
@param QuestionSet set
<span class="row uses">
  <a class="button" href="/teacher/new?set=${set.id()}">${reader.words(Purpose.RUN.inWords())}</a>
  <a class="button" href="/teacher/assign?set=${set.id()}">${reader.words(Purpose.ASSIGN.inWords())}</a>
  <a class="button" href="/teacher/sets/${set.id()}/print">${reader.words(Purpose.PRINT.inWords())}</a>
</span>
