@import dev.parlor.core.progress.Progress
@import dev.parlor.core.progress.SkillRecord
@import dev.parlor.engine.text.SafeText
@import dev.parlor.school.marks.Growth
@import dev.parlor.school.marks.MarkStore
@import dev.parlor.school.marks.Markbook
@import dev.parlor.school.work.Homework
@import dev.parlor.web.teacher.PaperPages.ReportsPage
@import dev.parlor.wording.Language
@import java.util.List
@import java.util.Optional
@param Language reader
@param ReportsPage page
@template.parts.printing(reader, page.title(reader))
<form class="row filters">@if(page.reports().size() == 1)<input type="hidden" name="pupil" value="${page.reports().get(0).pupil().id()}">@endif@template.parts.dates(reader, page.dates())</form>
<div class="paper">
  @for(Markbook.Report report : page.reports())
    !{List<Homework.Job> jobs = report.jobs(); List<Homework.Job> listed = page.listedJobs(report);}
    <article class="sheet report">
      <h2><bdi>${report.pupil().name()}</bdi></h2>
      <p>@if(page.schoolClass().isListed())<bdi>${page.schoolClass().name()}</bdi> · @endif${reader.words("web.report.dates", reader.day("day.whole", page.dates().from()), reader.day("day.whole", page.dates().to()), reader.day("day.whole", page.today()))}</p>
      @if(!report.growth().climbs().isEmpty())
        <table>
          <thead><tr><th scope="col">${reader.words("web.report.course")}</th><th scope="col">${reader.words("web.report.level")}</th><th scope="col">${reader.words("web.report.change")}</th></tr></thead>
          <tbody>@for(Growth.Climb climb : report.growth().climbs().stream().limit(3).toList())<tr><td>${climb.course().title(reader)}</td><td>${climb.level(reader)}</td><td>${climb.change(reader)}</td></tr>@endfor</tbody>
        </table>
      @endif
      @if(page.games(report).isEmpty())
        <p>${reader.words("web.report.none")}</p>
      @else
        <table>
          <thead><tr><th scope="col">${reader.words("web.report.game")}</th><th scope="col">${reader.words("web.target.TIMES")}</th><th scope="col">${reader.words("marks.mark")}</th></tr></thead>
          <tbody>@for(MarkStore.Played played : page.games(report))<tr><td>${page.game(played.game(), reader)}</td><td>${played.matches()}</td><td>@template.parts.mark(reader, Optional.of(played.mark())) (${reader.words("count.percent", played.mark().percent())})</td></tr>@endfor</tbody>
        </table>
        @if(report.played().size() > page.games(report).size())<p>${reader.words("web.preview.more", report.played().size() - page.games(report).size())}</p>@endif
        <p>${reader.words("web.certificate.effort", report.growth().effort().answers(), report.growth().effort().days())} · ${reader.words("web.growth.learned", report.growth().learned().size())}</p>
      @endif
      @if(!jobs.isEmpty())
        <h3>${reader.words("web.report.work", jobs.stream().filter(Homework.Job::isDone).count(), jobs.size())}</h3>
        <table>
          <thead><tr><th scope="col">${reader.words("web.activity.title")}</th><th scope="col">${reader.words("web.assign.due")}</th><th scope="col">${reader.words("web.room.now")}</th><th scope="col">${reader.words("marks.mark")}</th></tr></thead>
          <tbody>@for(Homework.Job job : listed)<tr><td><bdi>${job.assignment().isTest() ? reader.words("marks.test", SafeText.cut(job.assignment().title(), 40)) : SafeText.cut(job.assignment().title(), 40)}</bdi></td><td>${reader.day("day.near", job.assignment().due())}</td><td>${reader.words(job.assignment().target().status(job.work()).inWords())}</td><td>@if(job.work().withheld() && job.mark().isPresent())<span class="unprinted">@template.parts.mark(reader, job.mark()) </span><small>${reader.words("web.report.withheld")}</small>@else@template.parts.mark(reader, job.mark())@endif</td></tr>@endfor</tbody>
        </table>
        @if(jobs.size() > listed.size())<p>${reader.words("web.preview.more", jobs.size() - listed.size())}</p>@endif
      @endif
      <p>${reader.words("marks.about")}</p>
      <div class="known">
        @for(String game : report.grids().keySet().stream().limit(1).toList())<div><h3>${reader.words("web.report.today", page.game(game, reader))}</h3>@template.parts.skills(reader, Progress.grid(report.grids().get(game)))</div>@endfor
        @if(!page.weakest(report).isEmpty())<div><h3>${reader.words("web.progress.toWorkOn")}</h3><ul>@for(SkillRecord entry : page.weakest(report))<li><bdi>${entry.skill().shownLabel().toString()}</bdi></li>@endfor</ul></div>@endif
      </div>
    </article>
  @endfor
</div>
