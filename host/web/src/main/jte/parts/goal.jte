@import dev.parlor.core.rewards.Profile
@import dev.parlor.wording.Language
@param Language reader
@param Profile profile
!{int answers = profile.today().answers(); boolean met = profile.today().metGoal();}
<div class="goal">
  <p>@template.parts.icon("target")<b>${met ? reader.words("web.goal.reached", answers) : reader.words("web.goal.today", answers, profile.goal())}</b></p>
  <progress value="${met ? profile.goal() : answers}" max="${profile.goal()}" aria-label="${reader.words("web.goal.title")}"></progress>
  <ol class="week">
    @for(var day : profile.week().entrySet())
      !{int given = day.getValue().answers(); boolean reached = day.getValue().metGoal();}
      <li class="${reached ? "reached" : given > 0 ? "played" : null}"><span role="img" aria-label="${reader.words("web.goal.day", given)}">@if(reached || given > 0)@template.parts.icon(reached ? "star" : "check")@endif</span>${reader.day("day.ofWeek", day.getKey())}</li>
    @endfor
  </ol>
</div>
