@import dev.parlor.core.progress.SkillRecord
@import dev.parlor.school.marks.Growth
@import dev.parlor.wording.Language
@param Language reader
@param Growth week
<dl class="figures">
  <div><dt>${reader.words("web.growth.days")}</dt><dd>${reader.words("count.of", week.effort().days(), 7)}</dd></div>
  <div><dt>${reader.words("web.growth.minutes")}</dt><dd>${reader.number(week.effort().minutes())}</dd></div>
  <div><dt>${reader.words("web.growth.answers")}</dt><dd>${reader.number(week.effort().answers())}</dd></div>
</dl>
@for(Growth.Climb climb : week.climbs())<p><b>${climb.course().title(reader)}</b> · ${climb.level(reader)}<br><small>${climb.change(reader)}</small></p>@endfor
@if(!week.learned().isEmpty())
  <h3>${reader.words("web.growth.learned", week.learned().size())}</h3>
  <div class="names">@for(String label : week.learned().stream().limit(8).toList())<span class="chip done"><bdi>${label}</bdi></span>@endfor</div>
@endif
@if(!week.tricky().isEmpty())
  <h3>${reader.words("web.growth.help")}</h3>
  <div class="names">@for(SkillRecord each : week.tricky().stream().limit(5).toList())<span class="chip gold"><bdi>${each.skill().shownLabel().toString()}</bdi></span>@endfor</div>
@endif
