@import dev.parlor.core.progress.Progress
@import dev.parlor.engine.skill.Memory
@import dev.parlor.school.marks.Growth
@import dev.parlor.web.pupil.RecordPages.ProgressPage
@import dev.parlor.web.view.Markup
@import dev.parlor.wording.Language
@param Language reader
@param ProgressPage page
<h1>${Markup.of(reader, "web.progress.of", @`<bdi>${page.face().name()}</bdi>`)}</h1>
<div class="halves">
  @for(Growth.Climb climb : page.week().climbs())
    <section class="card">
      <div class="titled small">@template.parts.picture(reader, climb.course().game())<h2>${climb.course().title(reader)}</h2></div>
      <p class="row">@if(page.count(climb.course(), Memory.Level.FLUENT) > 0)<span class="chip done">@template.parts.icon("lightbulb")${reader.words("web.badge.skills", page.count(climb.course(), Memory.Level.FLUENT))}</span>@endif@if(page.count(climb.course(), Memory.Level.SLOW) > 0)<span class="chip gold">${reader.words("web.map.growing", page.count(climb.course(), Memory.Level.SLOW))}</span>@endif</p>
      @template.parts.map(reader, climb.course(), climb.to(), page.face())
    </section>
  @else
    @template.parts.nothing(reader, page.games().isEmpty() ? reader.words("web.progress.none") : reader.words("web.map.none"))
  @endfor
</div>
@if(!page.games().isEmpty())
  <details id="figures" open="${page.week().climbs().isEmpty()}">
    <summary>${reader.words("web.growth.adults")}</summary>
    <section class="card"><h2>${reader.words("web.growth.week")}</h2>@template.parts.growth(reader, page.week())</section>
    @for(Progress progress : page.games())@template.parts.progress(reader, progress, page.installed())@endfor
  </details>
@endif
