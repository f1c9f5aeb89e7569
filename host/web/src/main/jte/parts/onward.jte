@import dev.parlor.core.rooms.Room
@import dev.parlor.web.view.Company
@import dev.parlor.web.view.Way
@import dev.parlor.wording.Language
@param Language reader
@param Company company
!{Room room = company.room(); String path = "/room/" + room.id();}
@if(room.state() != Room.State.CLOSED)
  <form id="onward" method="post" action="${path}/rematch" class="stack" data-attends="${room.opener().isPresent()}">
    @if(room.next().isPresent())
      <a class="button primary large" href="${path}">${reader.words("web.room.next")}</a>
    @elseif(company.gathering().mayPickNext(company.pupil()))
      <button id="rematch" class="primary large">@template.parts.icon("rotate-ccw")${reader.words("web.rematch")}</button>
      <details id="next-game">
        <summary class="button">@template.parts.icon("users")${reader.words("web.room.next")}</summary>
        <div class="stack">@for(Way way : company.games())<button name="game" value="${way.game().id()}">${way.game().title(reader)} · ${way.name(reader)}</button>@endfor</div>
      </details>
    @else
      <p id="awaited">${company.awaited(reader)}</p>
    @endif
    @if(company.gathering().mayEnd(company.pupil()))<button id="end-now" formaction="${path}/end" data-ask="${reader.words("web.room.end.ask")}">${reader.words("web.room.end")}</button>@endif
    @if(room.opener().isPresent())<button id="leave" formaction="${path}/leave">${reader.words("web.lobby.leave")}</button>@endif
  </form>
@endif
