@import dev.parlor.core.progress.Progress
@import dev.parlor.core.progress.SkillRecord
@import dev.parlor.engine.load.Catalog
@import dev.parlor.engine.load.InstalledGame
@import dev.parlor.wording.Language
@param Language reader
@param Progress progress
@param Catalog installed
<section class="card">
  !{InstalledGame game = installed.find(progress.game()).orElse(null);}
  <div class="titled small">@if(game != null)@template.parts.picture(reader, game)@endif<h2>${game == null ? progress.game() : game.title(reader)}</h2></div>
  <dl class="figures">
    <div><dt>${reader.words("progress.firstTime")}</dt><dd>${reader.words("count.of", progress.right(), progress.answers())}</dd></div>
    <div><dt>${reader.words("progress.time")}</dt><dd>${reader.words(Progress.seconds(progress.recent().seconds()))}</dd></div>
    <div><dt>${reader.words("progress.trend")}</dt><dd>${reader.words(progress.trend().inWords())}</dd></div>
  </dl>
  <div class="halves">
    @if(!progress.grid().isEmpty())@template.parts.skills(reader, progress.grid())@endif
    @if(!progress.weakest().isEmpty())
      <div><table>
        <thead><tr><th scope="col">${reader.words("web.progress.toWorkOn")}</th><th scope="col">${reader.words("web.progress.level")}</th><th scope="col">${reader.words("progress.right")}</th></tr></thead>
        <tbody>@for(SkillRecord entry : progress.weakest())<tr><td dir="auto">${entry.skill().shownLabel().toString()}</td><td>${reader.words(entry.memory().level().inWords())}</td><td>${reader.words("count.of", entry.right(), entry.attempts())}</td></tr>@endfor</tbody>
      </table></div>
    @endif
  </div>
</section>
