@import dev.parlor.school.staff.Rank
@import dev.parlor.web.teacher.TeacherPages.Reach
@import dev.parlor.web.view.Markup
@import dev.parlor.web.view.Purpose
@import dev.parlor.web.view.Way
@import dev.parlor.wording.Language
@param Language reader
@param Reach reach
<section id="reach" class="card invite">
  <div>
    @for(Way way : reach.firstGame().stream().toList())
      <h2>${reader.words("web.first.title")}</h2>
      <ol id="steps">
        <li class="${reach.allowsTablets() ? "quiet" : null}">${reach.allowsTablets() ? reader.words("web.first.allowed") : reader.words("web.first.allow")}</li>
        <li><form method="post" action="${Purpose.RUN.path(way)}">@template.parts.once()<button id="first-game" class="small${reach.allowsTablets() ? " primary" : ""}">${reader.words("web.first.open", way.name(reader))}</button></form></li>
        <li>${reader.words("web.first.start")}</li>
      </ol>
    @endfor
    <p>${Markup.of(reader, "web.teacher.choose", @`<b>${reach.invite().address()}</b>`)}</p>
    @if(reach.allowsTablets() && reach.invite().loopback())<p class="warning">${reader.words("web.tablets.noNetwork")}</p>@elseif(reach.invite().loopback() && reach.firstGame().isEmpty())<p class="quiet">${reader.words("web.tablets.off")}</p>@endif
    @if(reach.owner())
      <form method="post" action="/teacher/tablets" class="row">
        @if(reach.allowsTablets())<button id="stop-tablets" name="stop" data-ask="${reader.words("web.tablets.stop.ask")}">${reader.words("web.tablets.stop")}</button>@else<button id="allow" class="primary">${reader.words("web.tablets.allow")}</button>@endif
        <a id="backup" class="button" href="/teacher/backup">${reader.words("web.backup")}</a>
        <button id="quit" formaction="/teacher/quit" data-ask="${reader.words("web.quit.ask")}">${reader.words("web.quit")}</button>
      </form>
      <details id="restoring">
        <summary>${reader.words("web.restore")}</summary>
        <form id="restore" method="post" action="/teacher/restore" enctype="multipart/form-data" class="field">
          <label for="backup-file">${reader.words("web.restore.file")}</label>
          <div class="row"><input id="backup-file" name="file" type="file" accept=".zip,.db" required><button data-ask="${reader.words("web.restore.ask")}">${reader.words("web.restore")}</button></div>
        </form>
      </details>
    @endif
    @if(reach.viewer().is(Rank.ADMIN))<p id="last-snapshot" class="quiet">${reach.lastSnapshot().map(last -> reader.words("web.backups.last", last.when(reader))).orElse(reader.words("backups.none"))} <a href="/teacher/backups">${reader.words("web.backups.title")}</a></p>@endif
    <details id="no-connection" hidden="${reach.published()}">
      <summary>${reader.words("web.tablets.help")}</summary>
      <ol>
        <li>${reader.words("web.tablets.help.network")}</li>
        <li>${reader.words("web.tablets.help.firewall")}</li>
        <li>${reader.words("web.tablets.help.isolation")}</li>
      </ol>
      @if(!reach.others().isEmpty())
        <form method="post" action="/teacher/tablets" class="row">${reader.words("web.tablets.others")}@for(String other : reach.others())<button class="small" name="address" value="${other}" disabled="${!reach.owner()}">${other}</button>@endfor</form>
      @endif
    </details>
  </div>
  @if(!reach.invite().loopback())<img id="qr" src="${reach.invite().qr()}" alt="${reader.words("web.tablets.qr")}">@endif
</section>
