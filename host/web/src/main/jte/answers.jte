@import dev.parlor.wording.Language
@import dev.parlor.core.players.Pupil
@import dev.parlor.web.teacher.MarkbookPages.AnswersPage
@import java.util.OptionalLong
@param Language reader
@param AnswersPage page
@template.parts.classHead(reader, page.schoolClass(), "answers")
<section id="misses" class="card">
  <form class="row filters">
    <div class="field">
      <label for="pupil">${reader.words("marks.pupil")}</label>
      <select id="pupil" name="pupil" data-sends><option value="">${reader.words("web.answers.everyone")}</option>@for(Pupil pupil : page.pupils())<option value="${pupil.id()}" selected="${page.chosen().equals(OptionalLong.of(pupil.id()))}">${pupil.name()}</option>@endfor</select>
    </div>
    @template.parts.dates(reader, page.dates())
  </form>
  @if(page.misses().isEmpty())<p>${reader.words("web.marks.none")}</p>@else@template.parts.misses(reader, page.misses())@endif
  @if(page.misses().size() == AnswersPage.MOST)<p class="quiet">${reader.words("web.answers.cut", AnswersPage.MOST)}</p>@endif
</section>
