@import dev.parlor.wording.Language
@import dev.parlor.school.marks.CorrectionStore
@import dev.parlor.engine.text.SafeText
@import java.util.List
@param Language reader
@param List<CorrectionStore.Answer> misses
<p class="quiet">${reader.words("web.answers.about")}</p>
<div class="scroll" tabindex="0"><table class="stacked">
  <thead><tr><th scope="col">${reader.words("marks.pupil")}</th><th scope="col">${reader.words("web.room.question")}</th><th scope="col">${reader.words("web.work.right")}</th><th scope="col">${reader.words("web.answers.typed")}</th><td></td></tr></thead>
  <tbody>
    @for(CorrectionStore.Answer answer : misses)
      <tr id="answer${answer.match()}-${answer.number()}">
        <th scope="row"><bdi>${answer.pupil().name()}</bdi></th><td dir="auto">${answer.question()}</td><td dir="auto"><b>${answer.expected()}</b></td>
        <td><span class="chip ${answer.right() ? "done" : "missed"}">@template.parts.icon(answer.right() ? "check" : "x")<bdi>${SafeText.cut(answer.reply(), 80)}</bdi></span>@if(answer.retry()) <small>${reader.words("web.answers.retry")}</small>@endif</td>
        <td>@if(answer.ended())<form method="post" action="/teacher/answers/${answer.match()}/${answer.number()}" data-in-place><button class="small even" name="right" value="${"" + !answer.right()}">${answer.right() ? reader.words("web.answers.undo") : reader.words("web.answers.mark")}</button></form>@else<small>${reader.words("web.member.PLAYING")}</small>@endif</td>
      </tr>
    @endfor
  </tbody>
</table></div>
