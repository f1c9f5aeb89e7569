@import dev.parlor.core.rooms.Room
@import dev.parlor.web.pupil.LobbyPages.LobbyPage
@import dev.parlor.web.view.Markup
@import dev.parlor.wording.Language
@param Language reader
@param LobbyPage page
!{Room room = page.room();}
<section id="lobby" class="card narrow centred stack" data-attends="${room.opener().isPresent()}">
  <h1><bdi>${page.title(reader)}</bdi></h1>
  @for(String option : page.options())<p><span class="chip gold">${option}</span></p>@endfor
  <p class="big-code">${room.code()}</p>
  @if(page.invites())
    <div class="row"><img id="qr" src="${page.invite().qr()}" alt="${reader.words("web.room.qr")}"></div>
    <p>${Markup.of(reader, "web.projector.goTo", @`<b>${page.invite().address()}</b>`)}</p>
    @template.parts.loopback(reader, page.invite().loopback())
  @endif
  <p id="status" class="waiting">${page.status(reader)}</p>
  @if(page.invites())
    <form id="lead" method="post" action="/room/${room.id()}/start" class="stack">
      @if(room.isRunBy(page.company().pupil()))<button id="start" class="primary large" disabled="${!page.hasEnough()}">@template.parts.icon("play")${reader.words("options.start")}</button>@endif
      <button id="leave" formaction="/room/${room.id()}/leave">${reader.words("web.lobby.leave")}</button>
    </form>
    @template.parts.here(reader, page.company().gathering().members())
    @if(!page.rules().isEmpty())<p id="rules" dir="auto">${page.rules()}</p>@endif
    @template.parts.wins(reader, page.company().gathering())
    <p class="quiet">${Markup.of(reader, "web.lobby.stage", @`<a href="/stage/${room.code()}" target="_blank">${page.invite().address()}/stage/${room.code()}</a>`)}</p>
  @else
    @if(room.state() == Room.State.WAITING)
      @template.parts.here(reader, page.company().gathering().member(page.company().pupil().id()).stream().toList())
      @if(!page.rules().isEmpty())<p id="rules" dir="auto">${page.rules()}</p>@endif
    @else
      @if(room.offersPlayAlone())<form method="post" action="/room/${room.id()}/alone"><button id="alone">${reader.words("web.lobby.alone")}</button></form>@endif
      @template.parts.onward(reader, page.company())
    @endif
    <a class="button" href="/">${reader.words("web.allGames")}</a>
  @endif
</section>
