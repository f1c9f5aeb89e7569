@import dev.parlor.core.rooms.Member
@import dev.parlor.core.rooms.Room
@import dev.parlor.core.rooms.RoomStore
@import dev.parlor.web.teacher.RoomPages.RoomPage
@import dev.parlor.web.view.Markup
@import dev.parlor.wording.Language
@param Language reader
@param RoomPage page
!{Room room = page.room(); String path = "/teacher/rooms/" + room.id(); boolean closed = room.state() == Room.State.CLOSED || room.next().isPresent();}
<section class="card invite">
  <div>
    <h1><bdi>${room.name()}</bdi> <small>${room.label().day().map(day -> reader.day("day.whole", day)).orElse("")}</small></h1>
    <p>
      @if(closed && room.state() != Room.State.CLOSED)
        <a href="/teacher/rooms/${room.next().getAsLong()}">${reader.words("web.room.next")}</a>
      @elseif(closed)
        ${reader.words("web.room.closed")}
      @elseif(room.locked())
        ${reader.words("web.room.inviteLocked")}
      @else
        ${Markup.of(reader, "web.room.invite", @`<b>${page.invite().address()}</b>`)}
      @endif
    </p>
    @if(!closed)<p hidden="${room.locked()}" class="big-code">${room.code()}</p>@endif
    @if(room.admits())@template.parts.loopback(reader, page.invite().loopback())@endif
    <form method="post" class="row">
      @template.parts.once()
      @if(room.state() == Room.State.WAITING)<button id="start" class="primary" formaction="${path}/start">${reader.words("options.start")}</button>@endif
      @if(!closed)
        @if(room.state() == Room.State.STARTED)<button id="end-now" formaction="${path}/end" data-ask="${reader.words("web.room.end.ask")}">${reader.words("web.room.end")}</button>@endif
        @if(room.state() != Room.State.WAITING)<a id="next-game" class="button" href="/teacher/new?room=${room.id()}">${reader.words("web.room.next")}</a>@endif
        <button id="lock" formaction="${path}/${room.locked() ? "unlock" : "lock"}">${room.locked() ? reader.words("web.room.unlock") : reader.words("web.room.lock")}</button>
        <button id="share" formaction="${path}/${room.sharesDevices() ? "unshare" : "share"}">${room.sharesDevices() ? reader.words("web.room.unshare") : reader.words("web.room.share")}</button>
        <button id="hand-lead" formaction="${path}/lead">${reader.words("web.lead.title")}</button>
        <button id="close" formaction="${path}/close" data-ask="${reader.words("web.room.close.ask", room.name(), page.members().stream().filter(member -> member.status() == Member.Status.PLAYING).count())}">${reader.words("web.room.close")}</button>
      @else
        <button id="run-again" class="primary" formaction="${path}/again">${reader.words("web.room.again")}</button>
      @endif
      <a id="projector" class="button" href="${path}/projector">${reader.words("web.room.projector")}</a>
      <a id="csv" class="button" href="${path}/attempts.csv">${reader.words("web.room.csv")}</a>
    </form>
  </div>
  @if(room.admits() && !closed)<img id="qr" src="${path}/qr.svg" alt="${reader.words("web.room.qr")}">@endif
</section>
<div class="halves">
  <section class="card">
    <h2>${reader.words("web.room.pupils", page.members().stream().filter(member -> member.status() != Member.Status.REMOVED).count())}</h2>
    <table class="members stacked">
      <thead><tr><th scope="col">${reader.words("web.room.name")}</th><th scope="col">${reader.words("web.room.score")}</th><th scope="col">${reader.words("web.room.now")}</th><td></td></tr></thead>
      <tbody>
        @for(Member member : page.members())
          !{long id = member.pupil().id();}
          <tr id="row${id}">
            <td><a id="pupil${id}" href="/teacher/pupils/${id}"><bdi>${member.name()}</bdi></a></td><td>${reader.number(member.score())}</td><td>${reader.words("web.member." + member.status())}</td>
            <td>
              @if(!closed && member.status() == Member.Status.REMOVED)
                <form method="post" action="${path}/readmit/${id}"><button id="readmit${id}" class="small even" data-ask="${reader.words("web.room.readmit.ask", member.name())}">${reader.words("web.room.readmit")}</button></form>
              @elseif(!closed)
                <form method="post" action="${path}/remove/${id}"><button id="remove${id}" class="small even" aria-label="${reader.words("web.room.removeWho", member.name())}" data-ask="${reader.words("web.room.remove.ask", member.name())}">${reader.words("web.room.remove")}</button></form>
              @endif
            </td>
          </tr>
        @endfor
      </tbody>
    </table>
    @for(String failure : page.members().stream().map(Member::failure).distinct().toList())@template.parts.refusal(failure)@endfor
  </section>
  <section class="card">
    <h2>${reader.words("web.room.hardest")}</h2>
    @if(page.hardest().isEmpty())
      <p class="quiet">${reader.words("web.room.noMisses")}</p>
    @else
      <table class="hardest">
        <thead><tr><th scope="col">${reader.words("web.room.question")}</th><th scope="col">${reader.words("web.room.answer")}</th><th scope="col">${reader.words("progress.right")}</th></tr></thead>
        <tbody>@for(RoomStore.Difficulty each : page.hardest())<tr><td dir="auto">${each.question()}</td><td dir="auto">${each.expected()}</td><td>${reader.words("count.of", each.right(), each.answers())}</td></tr>@endfor</tbody>
      </table>
    @endif
  </section>
</div>
