@import dev.parlor.school.work.Assignment
@import dev.parlor.school.work.Homework
@import dev.parlor.school.work.Target
@import dev.parlor.wording.Language
@param Language reader
@param Homework.Job job
@param boolean linked = true
!{Assignment assignment = job.assignment(); Target target = assignment.target(); String path = "/work/" + assignment.id();}
<p class="row">
  @if(job.isDone())<span class="chip done">@template.parts.icon("check")${job.work().withheld() ? reader.words("web.work.handedIn") : reader.words("web.work.done")}</span>@endif
  <span>${reader.words(target.inWords())}@if(assignment.isOpen() && !job.isDone()) · ${reader.words("web.work.by", reader.day("day.near", assignment.due()))}@endif</span>
</p>
@if(job.mark().isPresent() && !job.work().withheld())<p>${job.work().matches() > 1 ? reader.words("web.work.markInAll") : reader.words("web.work.mark")} <b>@template.parts.mark(reader, job.mark())</b></p>@endif
@if(target.amount() > 1 && !job.isDone())<label class="meter">${reader.words("count.of", target.reached(job.work()), target.amount())} <progress value="${target.reached(job.work())}" max="${target.amount()}"></progress></label>@endif
@if(job.canPlay() && linked && assignment.isTest())
  <a class="button primary large" href="${path}">${reader.words("web.work.openTest")}</a>
@elseif(job.canPlay())
  <form method="post" action="${path}" class="row wide"><button class="${job.isDone() ? null : "primary large"}">@template.parts.icon("play")${job.work().open().isPresent() ? reader.words("web.home.daily.begun") : job.work().matches() > 0 ? reader.words("web.playAgain") : reader.words("options.start")}</button></form>
@elseif(linked && job.isHandedBack())
  <a class="button primary" href="${path}">${reader.words("web.work.seeAnswers")}</a>
@endif
