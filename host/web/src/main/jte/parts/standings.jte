@import dev.parlor.core.rooms.Member
@import dev.parlor.core.rooms.Standings
@import dev.parlor.web.view.Face
@import dev.parlor.wording.Language
@param Language reader
@param Standings standings
@param long own = 0
<ol class="standings">
  @for(Member member : standings.shownTo(own))
    <li class="${member.pupil().id() == own ? "own" : null}" data-rival="${member.pupil().id()}">
      <span class="place">${standings.place(member)}</span>@template.parts.face(Face.of(member))
      <span class="who"><bdi>${member.name()}</bdi>@if(member.status() == Member.Status.RESIGNED || member.status() == Member.Status.AWAY) <small>${reader.words("web.member." + member.status())}</small>@endif</span>
      <progress value="${member.score()}" max="${Math.max(1, standings.ranked().get(0).score())}" aria-hidden="true"></progress><b>${reader.number(member.score())}</b>
    </li>
  @endfor
</ol>
