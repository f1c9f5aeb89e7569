@import dev.parlor.core.players.Pupil
@import dev.parlor.school.classes.SchoolClass
@import dev.parlor.school.work.Assignment
@import dev.parlor.school.work.Assignments
@import dev.parlor.school.work.Work
@import dev.parlor.web.teacher.AssignmentPages.AssignmentPage
@import dev.parlor.web.view.PaperView
@import dev.parlor.wording.Language
@import java.util.Map
@param Language reader
@param AssignmentPage page
!{Assignments.Standing standing = page.standing(); Assignment assignment = standing.assignment(); boolean test = assignment.isTest(); String path = "/teacher/assignments/" + assignment.id(); String audience = assignment.audience(page.schoolClass(), reader);}
<section id="head" class="card">
  <h1><bdi>${assignment.title()}</bdi> <small><a href="/teacher/classes/${assignment.schoolClass()}"><bdi>${reader.words(page.schoolClass().title())}</bdi></a> · @template.parts.plan(reader, assignment)${page.mode()} · ${reader.words(assignment.target().inWords())} · ${assignment.isOpen() ? reader.words("web.assign.dueOn", reader.day("day.near", assignment.due())) : test ? reader.words("web.assign.released") : reader.words("web.room.state.CLOSED")}</small></h1>
  <p class="row">@for(Work.Status status : Work.Status.values())<span class="chip status-${status.name()}">${standing.with(status).size()} ${reader.words(status.inWords())}</span>@endfor</p>
  @for(String failure : page.failures())@template.parts.refusal(failure)@endfor
  @if(assignment.isOpen() && page.paper().filter(paper -> paper.silent() > 0).isPresent())<p class="warning"><a href="#questions">${reader.words("web.assign.readOut")}</a></p>@endif
  <form method="post" class="row">
    @if(!assignment.isOpen())
      <button id="reopen" formaction="${path}/reopen">${reader.words("web.assign.reopen")}</button>
    @elseif(test)
      <button id="close" class="primary" formaction="${path}/close" data-ask="${reader.words("web.assign.release.ask", audience, standing.with(Work.Status.STARTED).size(), standing.with(Work.Status.NOT_STARTED).size())}">${reader.words("web.assign.release")}</button>
    @else
      <button id="close" formaction="${path}/close" data-ask="${reader.words("web.assign.close.ask", audience, standing.pupils().size() - standing.with(Work.Status.DONE).size())}">${reader.words("web.room.close")}</button>
    @endif
    <a id="marks" class="button" href="${path}/marks.csv">${reader.words("web.assign.marksCsv")}</a>
    <a class="button" href="${path}/attempts.csv">${reader.words("web.assign.answersCsv")}</a>
    <button id="delete" formaction="${path}/delete" data-ask="${standing.pupils().values().stream().anyMatch(Work::withheld) ? reader.words("web.assign.deleteTest.ask", assignment.title(), audience) : reader.words("web.assign.delete.ask", assignment.title(), audience)}">${reader.words("web.delete")}</button>
  </form>
  <details id="edit">
    <summary>${reader.words("web.assign.change")}</summary>
    <form id="change" method="post" action="${path}/change" class="field" data-in-place>
      <label for="title">${reader.words("web.activity.title")}</label><input id="title" name="title" value="${assignment.title()}" maxlength="100" required>
      <div class="fields">
        <div class="field"><label for="starts">${reader.words("web.assign.starts")}</label><input id="starts" name="starts" type="date" value="${assignment.starts().map(Object::toString).orElse("")}"></div>
        <div class="field"><label for="due">${reader.words("web.assign.due")}</label><input id="due" name="due" type="date" value="${assignment.due().toString()}" required></div>
      </div>
      <p><button>${reader.words("web.save")}</button></p>
    </form>
  </details>
  <details id="copying">
    <summary>${reader.words("web.assign.copy")}</summary>
    <form id="copy" method="post" action="${path}/copy" class="field" data-in-place>
      @template.parts.once()
      <fieldset class="field"><legend>${reader.words("web.assign.who")}</legend><div class="picks">@for(SchoolClass each : page.classes())<label><input type="checkbox" name="also" value="${each.id()}" checked="${page.classes().size() == 1}"><span><bdi>${reader.words(each.title())}</bdi></span></label>@endfor</div></fieldset>
      <div class="fields">
        <div class="field"><label for="copy-starts">${reader.words("web.assign.starts")}</label><input id="copy-starts" name="starts" type="date"></div>
        <div class="field"><label for="copy-due">${reader.words("web.assign.due")}</label><input id="copy-due" name="due" type="date" required></div>
      </div>
      <p><button>${reader.words("web.assign.copy")}</button></p>
    </form>
  </details>
</section>
<section id="pupils" class="card scroll" tabindex="0" aria-label="${reader.words("web.tab.pupils")}">
  <table class="${test ? "sitters stacked" : null}">
    <thead><tr><th scope="col">${reader.words("marks.pupil")}</th><th scope="col">${reader.words("web.room.now")}</th><th scope="col">${reader.words("marks.mark")}</th>@if(test)<td></td>@else<th scope="col">${reader.words("web.assign.best")}</th><th scope="col">${reader.words("web.target.TIMES")}</th><th scope="col">${reader.words("web.target.MINUTES")}</th>@endif</tr></thead>
    <tbody>
      @for(Map.Entry<Pupil, Work> row : standing.pupils().entrySet())
        !{Pupil pupil = row.getKey(); Work work = row.getValue(); Work.Status status = assignment.target().status(work);}
        <tr id="pupil${pupil.id()}">
          <th scope="row">@template.parts.pupilLink(pupil, assignment.schoolClass())</th><td><span class="chip status-${status.name()}">${reader.words(status.inWords())}</span>@if(page.late().contains(pupil)) <small>${reader.words("web.assign.late")}</small>@endif</td>
          <td>@template.parts.mark(reader, assignment.target().mark(work))</td>
          @if(work.matches() == 0 || (test && page.beyondReach().contains(pupil)))
            <td colspan="${test ? 1 : 3}"></td>
          @elseif(!test)
            <td>${work.finished() == 0 ? "" : reader.number(work.best())}</td><td>${work.finished()}</td><td>${work.busy().toMinutes()}</td>
          @elseif(status == Work.Status.STARTED && assignment.isOpen())
            <td><form method="post" action="${path}/hand-in" data-in-place><button class="small" name="pupil" value="${pupil.id()}" data-ask="${reader.words("web.assign.handIn.ask", pupil.name())}">${reader.words("web.test.handIn")}</button></form></td>
          @else
            <td><form method="post" action="${path}/again" data-in-place><button class="small" name="pupil" value="${pupil.id()}" data-ask="${reader.words("web.assign.again.ask", pupil.name())}">${reader.words("web.assign.again")}</button></form></td>
          @endif
        </tr>
      @endfor
    </tbody>
  </table>
  <p class="quiet">${reader.words("marks.about")}</p>
</section>
@if(!page.misses().isEmpty())<section id="misses" class="card"><h2>${reader.words("web.tab.answers")}</h2>@template.parts.misses(reader, page.misses())@if(page.misses().size() == AssignmentPage.MOST_MISSES)<p><a href="/teacher/classes/${page.schoolClass().id()}/answers">${reader.words("web.answers.cut", AssignmentPage.MOST_MISSES)}</a></p>@endif</section>@endif
@for(PaperView paper : page.paper().stream().toList())<section id="questions" class="card"><h2>${reader.words("web.paper.questions")}</h2>
  @if(!page.copies().own().isEmpty())<p id="copies" class="quiet">${reader.words("web.paper.copies", String.join(", ", page.copies().own()))}</p>@endif
  @if(!page.copies().differing().isEmpty())<p id="differing"><strong>${reader.words("web.paper.differing", String.join(", ", page.copies().differing()))}</strong></p>@endif
  @if(page.copies().elsewhere())<p id="elsewhere" class="quiet">${reader.words("web.paper.elsewhere")}</p>@endif
  @template.parts.paper(reader, paper, path + "/key")</section>@endfor
