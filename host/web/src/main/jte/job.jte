@import dev.parlor.school.marks.CorrectionStore
@import dev.parlor.web.pupil.WorkPages.JobPage
@import dev.parlor.wording.Language
@param Language reader
@param JobPage page
<section class="card narrow stack">
  <h1><bdi>${page.title(reader)}</bdi></h1>
  @if(page.job().assignment().isTest() && page.job().canPlay())<p>${page.length().map(reader::words).orElse("")} ${reader.words("web.work.testRules")}</p>@endif
  @template.parts.job(reader, page.job(), false)
  @if(page.job().work().withheld() && page.job().isDone())<p>${reader.words("web.work.withheld")}</p>@endif
  @if(!page.job().assignment().isOpen() && page.answers().isEmpty())<p>${reader.words("web.work.closed")}</p>@endif
  @if(!page.answers().isEmpty())
    <table>
      <thead><tr><th scope="col">${reader.words("web.room.question")}</th><th scope="col">${reader.words("web.work.yours")}</th><th scope="col">${reader.words("web.work.right")}</th></tr></thead>
      <tbody>@for(CorrectionStore.Answer answer : page.answers())<tr><td dir="auto">@template.parts.thumbnails(page.pictures(answer))${answer.question()}</td><td><span class="chip ${answer.right() ? "done" : "missed"}">@template.parts.icon(answer.right() ? "check" : "x")<span class="unseen-text">${answer.right() ? reader.words("web.match.right") : reader.words("web.match.wrong")}</span><bdi>${answer.reply()}</bdi></span></td><td dir="auto">${answer.expected()}</td></tr>@endfor</tbody>
    </table>
  @endif
  <a class="button" href="/">@template.parts.icon("house")${reader.words("web.allGames")}</a>
</section>
