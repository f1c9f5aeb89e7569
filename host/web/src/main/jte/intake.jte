@import dev.parlor.api.Text
@import dev.parlor.school.classes.Intake
@import dev.parlor.web.staff.IntakePages
@import dev.parlor.wording.Language
@import java.util.List
@param Language reader
@param IntakePages.IntakePage page
@if(page.done())
  !{Intake.Changes changes = page.changes().get();}
  <form id="done" method="post" action="/teacher/leavers" class="card stack">
    <h1>${reader.words("roll.done")}</h1>
    <p>${reader.words(changes.inWords())}</p>
    @if(!changes.leavers().isEmpty())
      <fieldset class="field">
        <legend>${reader.words("web.intake.leavers")}</legend>
        <div class="picks">@for(Intake.Known left : changes.leavers())<label><input type="checkbox" name="pupil" value="${left.pupil().id()}" checked="${changes.leavers().size() < changes.all().size()}"><span><bdi>${left.pupil().name()} (${left.className()})</bdi></span></label>@endfor</div>
      </fieldset>
    @endif
    <p class="row">@if(!changes.leavers().isEmpty())<button name="ask" class="primary">${reader.words("web.leavers.title")}</button>@endif<a class="button" href="/teacher">${reader.words("web.nav.teacher")}</a></p>
  </form>
@else
  <form id="import" method="post" action="/teacher/roll" enctype="multipart/form-data" class="card stack" data-in-place data-preview="/teacher/roll?preview">
    <h1>${page.title(reader)}</h1>
    <input type="hidden" name="seen" value="${page.fingerprint()}">
    <div class="halves">
      <div>
        <p>${reader.words("web.intake.about")}</p>
        <div class="field"><label for="file">${reader.words("web.intake.file")}</label><input id="file" name="file" type="file" required></div>
        <p id="save"><button class="primary">${page.changes().isPresent() ? reader.words("web.intake.apply") : reader.words("web.intake.show")}</button></p>
      </div>
      <div id="preview" class="panel" aria-live="polite">
        @template.parts.refusal(page.refusal())
        @template.parts.warnings(reader, page.warnings())
        @template.parts.reading(reader, page.reading(), List.of(), !page.refusal().isEmpty() || !page.warnings().isEmpty(), false)
        @for(Intake.Changes changes : page.changes().stream().toList())
          <h2 id="summary">${reader.words(changes.inWords())}</h2>
          <ul>
            @for(Text line : changes.lines())<li dir="auto">${reader.words(line)}</li>@endfor
          </ul>
        @endfor
      </div>
    </div>
  </form>
@endif
