@import dev.parlor.wording.Language
@import dev.parlor.core.rewards.Profile


@param Language reader
@param Profile profile
<div class="goal">
  <p>@template.parts.icon("target")<b>${profile.today() >= profile.goal() ? reader.words("web.goal.reached", profile.today()) : reader.words("web.goal.today", profile.today(), profile.goal())}</b></p>
  <progress value="${profile.today()}" max="${profile.goal()}" aria-label="${reader.words("web.goal.title")}"></progress>
  <ol class="week">
    @for(var day : profile.week().entrySet())
      !{String name = reader.day("day.ofWeek", day.getKey()); boolean reached = day.getValue() >= profile.goal();}
      <li class="${reached ? "reached" : day.getValue() > 0 ? "played" : null}"><span role="img" aria-label="${reader.words("web.goal.day", day.getValue())}">@if(day.getValue() > 0)@template.parts.icon(reached ? "star" : "check")@endif</span>${name}</li>
    @endfor
  </ol>
</div>
