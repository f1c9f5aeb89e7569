@import dev.parlor.questions.judge.AnswerKind
@import dev.parlor.school.sets.SetStore
@import dev.parlor.school.sets.TypedQuestion
@import dev.parlor.wording.Language
@param Language reader
@param String row
@param String path
@param SetStore.Item item
!{TypedQuestion typed = item.typed(); boolean choices = typed.kind().filter(AnswerKind::hasChoices).isPresent();}
<div class="field answers">
  <label for="${row}-kind">${reader.words("web.part.ANSWERS")}</label>
  <select id="${row}-kind" data-path="${path}" data-part="KIND" data-stored="${typed.get(TypedQuestion.Part.KIND)}">
    <option value="">${reader.words("web.editor.guessed", reader.words("kind." + typed.guessedKind(item.picture().isPresent())))}</option>
    @for(AnswerKind kind : AnswerKind.values())<option value="${kind.id()}" data-choices="${kind.hasChoices()}">${reader.words("kind." + kind)}</option>@endfor
  </select>
  <textarea id="${row}-answers" hidden data-path="${path}" data-part="ANSWERS">${"\n" + typed.get(TypedQuestion.Part.ANSWERS)}</textarea>
  <ol id="${row}-rows" class="answer-rows" data-own></ol>
  <div class="row">
    <button type="button" class="small" data-adds="row">${choices ? reader.words("web.editor.addChoice") : reader.words("web.editor.addAnswer")}</button>
    @if(!choices)<button type="button" class="small" data-adds="choices">${reader.words("web.editor.addChoices")}</button>@endif
  </div>
</div>
