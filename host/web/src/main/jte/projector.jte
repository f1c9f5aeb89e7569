@import dev.parlor.core.rooms.Gathering
@import dev.parlor.core.rooms.Room
@import dev.parlor.core.rooms.Standings
@import dev.parlor.web.teacher.StagePages.ProjectorPage
@import dev.parlor.web.view.Markup
@import dev.parlor.web.view.Podium
@import dev.parlor.wording.Language
@param Language reader
@param ProjectorPage page
!{Gathering gathering = page.gathering(); Room room = gathering.room(); String path = "/teacher/rooms/" + room.id(); boolean waiting = room.state() == Room.State.WAITING; boolean leads = room.opener().isEmpty() && room.state() != Room.State.CLOSED;}
!{Standings standings = gathering.standings(); boolean ranks = !waiting && room.label().ranked();}
<div id="controls" class="row" data-attends="${room.opener().isPresent()}">
  @if(page.teacher())<a href="${path}">${reader.words("web.projector.back")}</a>@endif
  @if(leads && page.teacher() && gathering.isOver())
    <form method="post" action="${path}/again?here&projector" class="row">@template.parts.once()<button id="run-again" class="small">${reader.words("web.room.again")}</button><a id="next-game" class="button small primary" href="/teacher/new?room=${room.id()}">${reader.words("web.room.next")}</a></form>
  @elseif(leads && gathering.isOver())
    <small id="follows">${reader.words("web.projector.follows")}</small>
  @endif
  @if(gathering.isDecided() && room.admits())<span id="code" class="chip">${reader.words("web.stage.code", room.code())}</span>@endif
  @if(leads)@template.parts.leading(reader, gathering)@endif
</div>
@if(gathering.isDecided())
  !{Podium podium = new Podium(standings);}
  <div id="finale">
    <div class="centred">
      <div class="confetti" aria-hidden="true">@for(int i = 0; i < 18; i++)<i class="hue${i % 6}"></i>@endfor</div>
      <h1>${standings.ranked().size() > 1 ? podium.headline(reader) : reader.words("web.match.done")}</h1>
      @template.parts.podium(reader, podium)
      <div class="panel">@template.parts.lines(page.lastWords(reader))</div>
    </div>
    <section class="card panel${standings.ranked().size() > 8 ? " crowded" : ""}">
      @template.parts.panel(reader, page.lastPanel(reader), room.opener().isEmpty() ? path + "/projector" : "/stage/" + room.code())
      @template.parts.standings(reader, standings)
      @template.parts.wins(reader, gathering)
    </section>
  </div>
@else
  <div class="projector${gathering.members().size() > 12 ? " crowded" : ""}">
    @if(room.admits())
      <section class="card centred${waiting ? "" : " aside"}">
        <h1><bdi>${page.title(reader)}</bdi></h1>
        <p>${Markup.of(reader, "web.projector.goTo", @`<b>${page.invite().address()}</b>`)}</p>
        <p class="big-code">${room.code()}</p>
        <img id="qr" src="${page.invite().qr()}" alt="${reader.words("web.room.qr")}">
      </section>
    @else
      <h1 class="unseen-text"><bdi>${page.title(reader)}</bdi></h1>
    @endif
    <section class="card">
      @if(waiting && !page.rules().isEmpty())<p id="rules" dir="auto">${page.rules()}</p>@endif
      <div class="lead">
        <h2>${ranks ? reader.words("web.projector.standings") : reader.words("web.projector.here", gathering.members().size())}</h2>
        @if(waiting && leads)<form method="post" action="${path}/start?projector" data-in-place><button id="start" class="primary large" data-clicker>${reader.words("options.start")}</button></form>@endif
      </div>
      @if(ranks)@template.parts.standings(reader, standings)@else@template.parts.here(reader, gathering.members())@endif
      @template.parts.wins(reader, gathering)
    </section>
  </div>
@endif
